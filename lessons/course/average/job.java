import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class AveragePay {
  public static class PayMapper extends
      Mapper<LongWritable, Text, Text, DoubleWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      double salary = Double.parseDouble(fields[5]);
      context.write(new Text(fields[7]),
        new DoubleWritable(salary));
    }
  }

  public static class Mean extends
      Reducer<Text, DoubleWritable,
        Text, DoubleWritable> {
    @Override
    public void reduce(Text dept,
        Iterable<DoubleWritable> salaries,
        Context context)
        throws IOException, InterruptedException {
      double total = 0;
      int count = 0;
      for (DoubleWritable salary : salaries) {
        total += salary.get();
        count++;
      }
      context.write(dept,
        new DoubleWritable(total / count));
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
    job.setJarByClass(AveragePay.class);
    job.setMapperClass(PayMapper.class);
    job.setCombinerClass(Mean.class);
    job.setReducerClass(Mean.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(DoubleWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
