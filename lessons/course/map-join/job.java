import java.io.*;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class MapJoin {
  public static class JoinMapper extends
      Mapper<LongWritable, Text, Text, Text> {
    Map<String, String> names = new HashMap<>();

    @Override
    public void setup(Context context)
        throws IOException {
      for (String row : readCacheFile("products.csv")) {
        if (row.trim().isEmpty()) continue;
        String[] fields = row.split(",");
        names.put(fields[0], fields[1]);
        context.getCounter("Cache", "rows")
          .increment(1);
      }
    }

    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      String id = fields[0], qty = fields[2];
      String name = names.get(fields[1]);
      if (name != null)
        context.write(new Text(id),
          new Text(name + "," + qty));
    }
  }

  // Hadoop links each file given with -files
  // into the task's working directory.
  static List<String> readCacheFile(String name)
      throws IOException {
    return Files.readAllLines(Paths.get(name));
  }

  public static void main(String[] args)
      throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args)
      .getRemainingArgs();
    Path in = new Path(args[0]);
    Path out = new Path(args[1]);

    Job job = Job.getInstance(conf);
    job.setJarByClass(MapJoin.class);
    job.setMapperClass(JoinMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
