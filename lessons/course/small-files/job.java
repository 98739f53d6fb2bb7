import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class ThreeFormats {
  public static class Copy extends
      Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.trim().isEmpty()) return;
      context.write(text, NullWritable.get());
    }
  }

  public static void main(String[] args)
      throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args)
      .getRemainingArgs();
    Path in = new Path(args[0]);
    Path out = new Path(args[1]);
    Path step1 = new Path(out + "-step1");
    Path step2 = new Path(out + "-step2");

    Job job = Job.getInstance(conf);
    job.setJarByClass(ThreeFormats.class);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, step1);
    if (!job.waitForCompletion(true)) System.exit(1);

    Job second = Job.getInstance(conf);
    second.setJarByClass(ThreeFormats.class);
    second.setInputFormatClass(CombineTextInputFormat.class);
    second.setMapperClass(Copy.class);
    second.setOutputKeyClass(Text.class);
    second.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(second, step1);
    FileOutputFormat.setOutputPath(second, step2);
    if (!second.waitForCompletion(true)) System.exit(1);

    Job third = Job.getInstance(conf);
    third.setJarByClass(ThreeFormats.class);
    third.setInputFormatClass(NLineInputFormat.class);
    third.setMapperClass(Copy.class);
    third.setOutputKeyClass(Text.class);
    third.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(third, step2);
    FileOutputFormat.setOutputPath(third, out);
    System.exit(third.waitForCompletion(true) ? 0 : 1);
  }
}
