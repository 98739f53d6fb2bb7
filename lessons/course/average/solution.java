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
      Mapper<LongWritable, Text, Text, Pay> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Pay pay = new Pay();
      pay.total = Double.parseDouble(fields[5]);
      pay.count = 1;
      context.write(new Text(fields[7]), pay);
    }
  }

  static Pay add(Iterable<Pay> parts) {
    Pay all = new Pay();
    for (Pay part : parts) {
      all.total += part.total;
      all.count += part.count;
    }
    return all;
  }

  public static class Combine extends
      Reducer<Text, Pay, Text, Pay> {
    @Override
    public void reduce(Text dept, Iterable<Pay> parts,
        Context context)
        throws IOException, InterruptedException {
      context.write(dept, add(parts));
    }
  }

  public static class Mean extends
      Reducer<Text, Pay, Text, DoubleWritable> {
    @Override
    public void reduce(Text dept, Iterable<Pay> parts,
        Context context)
        throws IOException, InterruptedException {
      Pay all = add(parts);
      context.write(dept,
        new DoubleWritable(all.total / all.count));
    }
  }

  public static class Pay implements Writable {
    double total;
    int count;

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeDouble(total);
      out.writeInt(count);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      total = in.readDouble();
      count = in.readInt();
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
    job.setCombinerClass(Combine.class);
    job.setReducerClass(Mean.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Pay.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
