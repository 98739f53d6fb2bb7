import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Heats {
  public static class HeatMapper extends
      Mapper<LongWritable, Text, Rank, Runner> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Rank rank = new Rank();
      rank.heat = Integer.parseInt(fields[0]);
      rank.time = Integer.parseInt(fields[2]);
      Runner runner = new Runner();
      runner.name = fields[1];
      context.write(rank, runner);
    }
  }

  public static class HeatReducer extends
      Reducer<Rank, Runner, Rank, Text> {
    @Override
    public void reduce(Rank rank,
        Iterable<Runner> runners, Context context)
        throws IOException, InterruptedException {
      final Rank best = rank;
      List<Runner> kept = new ArrayList<>();
      for (Runner runner : runners)
        kept.add(runner);
      context.write(best, new Text(join(kept)));
    }
  }

  static String join(List<Runner> runners) {
    StringJoiner names = new StringJoiner(",");
    for (Runner runner : runners)
      names.add(runner.name);
    return names.toString();
  }

  public static class SameHeat extends
      WritableComparator {
    public SameHeat() {
      super(Rank.class, true);
    }

    @Override
    public int compare(WritableComparable a,
        WritableComparable b) {
      return Integer.compare(
        ((Rank) a).heat, ((Rank) b).heat);
    }
  }

  public static class Rank implements
      WritableComparable<Rank> {
    int heat;
    int time;

    public Rank() {}

    public Rank(Rank other) {
      heat = other.heat;
      time = other.time;
    }

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeInt(heat);
      out.writeInt(time);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      heat = in.readInt();
      time = in.readInt();
    }

    @Override
    public int compareTo(Rank other) {
      if (heat != other.heat)
        return Integer.compare(heat, other.heat);
      return Integer.compare(time, other.time);
    }

    @Override
    public int hashCode() {
      return heat;
    }

    @Override
    public String toString() {
      return heat + ", " + time;
    }
  }

  public static class Runner implements Writable {
    String name;

    public Runner() {}

    public Runner(Runner other) {
      name = other.name;
    }

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeUTF(name);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      name = in.readUTF();
    }

    @Override
    public String toString() {
      return name;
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
    job.setJarByClass(Heats.class);
    job.setMapperClass(HeatMapper.class);
    job.setGroupingComparatorClass(SameHeat.class);
    job.setReducerClass(HeatReducer.class);
    job.setMapOutputKeyClass(Rank.class);
    job.setMapOutputValueClass(Runner.class);
    job.setOutputKeyClass(Rank.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
