import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Traffic {
  public static class FlowMapper extends
      Mapper<LongWritable, Text, Text, Flow> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.trim().isEmpty()) return;
      String[] fields = line.split("\t");
      Flow flow = new Flow();
      flow.up = Long.parseLong(fields[1]);
      flow.down = Long.parseLong(fields[2]);
      flow.total = Long.parseLong(fields[3]);
      context.write(new Text(fields[0]), flow);
    }
  }

  static String prefix(Text phone) {
    return phone.toString().substring(0, 3);
  }

  public static class ByPrefix extends
      WritableComparator {
    public ByPrefix() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a,
        WritableComparable b) {
      return Integer.parseInt(prefix((Text) a))
        - Integer.parseInt(prefix((Text) b));
    }
  }

  public static class FlowReducer extends
      Reducer<Text, Flow, Text, LongWritable> {
    @Override
    public void reduce(Text phone, Iterable<Flow> flows,
        Context context)
        throws IOException, InterruptedException {
      long total = 0;
      for (Flow flow : flows)
        total += flow.total;
      context.write(new Text(prefix(phone)),
        new LongWritable(total));
    }
  }

  public static class Flow implements Writable {
    long up;
    long down;
    long total;

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeLong(up);
      out.writeLong(down);
      out.writeLong(total);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      up = in.readLong();
      down = in.readLong();
      total = in.readLong();
    }
  }

  public static void main(String[] args)
      throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args)
      .getRemainingArgs();
    Path in = new Path(args[0]);
    Path out = new Path(args[1]);

    Job job = Job.getInstance(conf);
    job.setJarByClass(Traffic.class);
    job.setMapperClass(FlowMapper.class);
    job.setGroupingComparatorClass(ByPrefix.class);
    job.setReducerClass(FlowReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Flow.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
