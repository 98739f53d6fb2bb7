import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class ReduceJoin {
  public static class TagMapper extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      FileSplit split =
        (FileSplit) context.getInputSplit();
      String file = split.getPath().getName();
      if (file.equals("products.csv"))
        context.write(new Text(fields[0]),
          new Text("P:" + fields[1]));
      else
        context.write(new Text(fields[1]), new Text(
          "O:" + fields[0] + "," + fields[2]));
    }
  }

  public static class Join extends
      Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text productId,
        Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      String name = null;
      List<String> orders = new ArrayList<>();
      for (Text value : rows) {
        String row = value.toString();
        String rest = row.substring(2);
        if (row.charAt(0) == 'P') name = rest;
        else orders.add(rest);
      }
      if (name == null) return;
      for (String order : orders) {
        String[] fields = order.split(",");
        String id = fields[0], qty = fields[1];
        context.write(new Text(id),
          new Text(name + "," + qty));
      }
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
    job.setJarByClass(ReduceJoin.class);
    job.setMapperClass(TagMapper.class);
    job.setReducerClass(Join.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
