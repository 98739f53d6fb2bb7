import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class RouteUrls {
  public static class UrlMapper extends
      Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.trim().isEmpty()) return;
      context.write(new Text(line.trim()),
        NullWritable.get());
    }
  }

  public static class LogFormat extends
      FileOutputFormat<Text, NullWritable> {
    @Override
    public RecordWriter<Text, NullWritable>
        getRecordWriter(TaskAttemptContext task)
        throws IOException {
      String word = task.getConfiguration()
        .get("route.word", "campus");
      OutputStream match = create(task, word + ".log");
      OutputStream shop = create(task, "shop.log");
      OutputStream other = create(task, "other.log");
      return new RecordWriter<Text, NullWritable>() {
        @Override
        public void write(Text key, NullWritable value)
            throws IOException {
          String url = key.toString();
          OutputStream file = other;
          if (url.contains(word)) file = match;
          else if (url.contains("shop")) file = shop;
          file.write((url + "\n").getBytes("UTF-8"));
        }

        @Override
        public void close(TaskAttemptContext task)
            throws IOException {
          match.close();
          shop.close();
          other.close();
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
    job.setJarByClass(RouteUrls.class);
    job.setMapperClass(UrlMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    job.setOutputFormatClass(LogFormat.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
