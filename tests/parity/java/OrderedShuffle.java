import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.*;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.task.reduce.MergeManagerImpl;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/**
 * Hadoop's own fetcher and merges, in the one order of many that ShuffleScope picks: map by map,
 * with each merge finished before the next copy.
 */
@SuppressWarnings("unchecked")
public class OrderedShuffle<K, V> extends Shuffle<K, V> {
  private static final String PACKAGE = "org.apache.hadoop.mapreduce.task.reduce.";
  private Context<K, V> context;

  /** Hadoop runs a combiner on the reduce side only if it is written for the old API. */
  public static class OldSum extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, IntWritable> out, Reporter reporter)
        throws IOException {
      int total = 0;
      while (values.hasNext()) total += values.next().get();
      out.collect(key, new IntWritable(total));
    }
  }

  @Override
  public void init(Context context) {
    this.context = context;
    if (context.getJobConf().getBoolean("shufflescope.reduce.combine", false)) {
      Fields fields = new Fields(Context.class, context);
      Reporter reporter = context.getReporter();
      fields.set("combinerClass", OldSum.class);
      fields.set("combineCollector", new Task.CombineOutputCollector<K, V>(
          reporter.getCounter(TaskCounter.COMBINE_OUTPUT_RECORDS), reporter, context.getJobConf()));
    }
    super.init(context);
  }

  @Override
  public RawKeyValueIterator run() throws IOException {
    Fields own = new Fields(Shuffle.class, this);
    MergeManagerImpl<K, V> merger = own.get("merger");
    try {
      Constructor<?> newFetcher = Class.forName(PACKAGE + "LocalFetcher").getDeclaredConstructors()[0];
      Method waitForMerge = Class.forName(PACKAGE + "MergeThread").getDeclaredMethod("waitForMerge");
      newFetcher.setAccessible(true);
      waitForMerge.setAccessible(true);
      for (var map : new TreeMap<>(context.getLocalMapFiles()).entrySet()) {
        ((Runnable) newFetcher.newInstance(context.getJobConf(), context.getReduceId(), own.get("scheduler"), merger,
            context.getReporter(), own.get("metrics"), this, null, Map.ofEntries(map))).run();
        merger.waitForResource();
        waitForMerge.invoke(new Fields(MergeManagerImpl.class, merger).get("onDiskMerger"));
      }
      own.<org.apache.hadoop.mapreduce.task.reduce.ShuffleScheduler<K, V>>get("scheduler").close();
      return merger.close();
    } catch (Throwable e) {
      throw new IOException(e);
    }
  }
}
