import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class CityTotals {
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

  public static class ByCity extends
      Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text city,
        IntWritable amount, int numReducers) {
      switch (city.toString()) {
        case "Oslo": return 0;
        case "Doha": case "Graz": return 1;
        default: return 2;
      }
    }
  }

  public static class Sum extends
      Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text city,
        Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable amount : amounts)
        total += amount.get();
      context.write(city, new IntWritable(total));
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
    job.setJarByClass(CityTotals.class);
    job.setMapperClass(SaleMapper.class);
    job.setPartitionerClass(ByCity.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
