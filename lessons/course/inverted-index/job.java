import java.io.*;
import java.util.ArrayList;
import java.util.Collections;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class InvertedIndex {
  public static class Words extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      FileSplit split =
        (FileSplit) context.getInputSplit();
      String file = split.getPath().getName();
      for (String word : line.split(" "))
        if (!word.isEmpty())
          context.write(new Text(word + " " + file),
            new IntWritable(1));
    }
  }

  public static class Sum extends
      Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text pair,
        Iterable<IntWritable> ones, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      for (IntWritable one : ones)
        count += one.get();
      context.write(pair, new IntWritable(count));
    }
  }

  public static class ByWord extends
      Mapper<Text, IntWritable, Text, Text> {
    @Override
    public void map(Text pair, IntWritable count,
        Context context)
        throws IOException, InterruptedException {
      String[] parts = pair.toString().split(" ");
      String word = parts[0], file = parts[1];
      context.write(new Text(word),
        new Text(file + ":" + count));
    }
  }

  public static class List extends
      Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text word, Iterable<Text> files,
        Context context)
        throws IOException, InterruptedException {
      ArrayList<String> all = new ArrayList<>();
      for (Text file : files)
        all.add(file.toString());
      Collections.sort(all);
      context.write(word,
        new Text(String.join(" ", all)));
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

    Job job = Job.getInstance(conf);
    job.setJarByClass(InvertedIndex.class);
    job.setMapperClass(Words.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, step1);
    if (!job.waitForCompletion(true)) System.exit(1);

    Job second = Job.getInstance(conf);
    second.setJarByClass(InvertedIndex.class);
    second.setInputFormatClass(SequenceFileInputFormat.class);
    second.setMapperClass(ByWord.class);
    second.setReducerClass(List.class);
    second.setOutputKeyClass(Text.class);
    second.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(second, step1);
    FileOutputFormat.setOutputPath(second, out);
    System.exit(second.waitForCompletion(true) ? 0 : 1);
  }
}
