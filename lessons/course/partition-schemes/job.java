import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Schemes {
  public static class ByScheme extends
      Partitioner<Text, IntWritable>
      implements Configurable {
    private Configuration conf;
    private String scheme;

    @Override
    public int getPartition(Text city,
        IntWritable value, int numReducers) {
      int amount = value.get();
      switch (scheme) {
        case "hash":
          return hash(city, numReducers);
        case "range":
          return range(amount, 100, 200);
        case "list":
          return list(city);
        case "rangeHash":
          return range(amount, 150) * 2
            + hash(city, 2);
        case "rangeList":
          return range(amount, 150) * 3 + list(city);
        default:
          throw new IllegalArgumentException(
            "No such scheme: " + scheme);
      }
    }

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      scheme = conf.get("scheme", "hash");
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
  }

  public static class SaleMapper extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Text city = new Text(fields[0]);
      int amount = Integer.parseInt(fields[1]);
      context.write(city, new IntWritable(amount));
    }
  }

  static int hash(Text city, int buckets) {
    int hash = city.hashCode() & Integer.MAX_VALUE;
    return hash % buckets;
  }

  static int range(int amount, int... bounds) {
    int passed = 0;
    for (int bound : bounds)
      if (amount >= bound) passed++;
    return passed;
  }

  static int list(Text city) {
    switch (city.toString()) {
      case "Oslo": return 0;
      case "Lima": case "Rome": return 1;
      default: return 2;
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
    job.setJarByClass(Schemes.class);
    job.setMapperClass(SaleMapper.class);
    job.setPartitionerClass(ByScheme.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
