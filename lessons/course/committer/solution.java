import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Totals {
  public static class SaleMapper extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Text item = new Text(fields[0]);
      int sold = Integer.parseInt(fields[1]);
      context.write(item, new IntWritable(sold));
    }
  }

  public static class Sum extends
      Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text item,
        Iterable<IntWritable> sales, Context context)
        throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable sold : sales)
        total += sold.get();
      context.write(item, new IntWritable(total));
    }
  }

  public static class CsvFormat extends
      FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable>
        getRecordWriter(TaskAttemptContext task)
        throws IOException {
      int partition =
        task.getTaskAttemptID().getTaskID().getId();
      String name = "totals-" + partition + ".csv";
      OutputStream file = create(task, name);
      return new RecordWriter<Text, IntWritable>() {
        @Override
        public void write(Text item, IntWritable total)
            throws IOException {
          String line = item + "," + total + "\n";
          file.write(line.getBytes("UTF-8"));
        }

        @Override
        public void close(TaskAttemptContext task)
            throws IOException {
          file.close();
        }
      };
    }

    // In the attempt's temporary folder.
    OutputStream create(TaskAttemptContext task,
        String name) throws IOException {
      Path part = getDefaultWorkFile(task, "");
      Path path = new Path(part.getParent(), name);
      return path
        .getFileSystem(task.getConfiguration())
        .create(path);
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
    job.setJarByClass(Totals.class);
    job.setMapperClass(SaleMapper.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setOutputFormatClass(CsvFormat.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
