import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Grandparents {
  public static class TagMapper extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      String child = fields[0], parent = fields[1];
      context.write(new Text(parent),
        new Text("C:" + child));
      context.write(new Text(child),
        new Text("P:" + parent));
    }
  }

  public static class Join extends
      Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text person,
        Iterable<Text> relatives, Context context)
        throws IOException, InterruptedException {
      List<String> children = new ArrayList<>();
      List<String> parents = new ArrayList<>();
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
    job.setJarByClass(Grandparents.class);
    job.setMapperClass(TagMapper.class);
    job.setReducerClass(Join.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
