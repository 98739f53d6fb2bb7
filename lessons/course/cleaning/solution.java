import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class CleanRows {
  static String fault(long offset, String[] fields) {
    if (offset == 0) return "header";
    if (fields.length != 3) return "fields";
    String item = fields[1], qty = fields[2];
    if (item.isEmpty()) return "item";
    if (!qty.matches("[0-9]+")) return "qty";
    return null;
  }

  public static class RowMapper extends
      Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.trim().isEmpty()) return;
      // -1 keeps the empty fields at the end.
      String[] fields = line.split(",", -1);
      String reason = fault(offset.get(), fields);
      String name = reason == null ? "kept" : reason;
      context.getCounter("Rows", name).increment(1);
      if (reason == null)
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

    Job job = Job.getInstance(conf);
    job.setJarByClass(CleanRows.class);
    job.setMapperClass(RowMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
