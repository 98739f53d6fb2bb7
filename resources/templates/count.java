import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Count {
  public static class RowMapper
      extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = cellsOf(offset, line);
      if (cells == null)
        return; // header or blank row
      context.write(new Text(cells[0]), new IntWritable(1));
    }
  }

  public static class Sum
      extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void reduce(Text key, Iterable<IntWritable> counts,
        Context context) throws IOException, InterruptedException {
      int total = 0;
      for (IntWritable count : counts)
        total += count.get();
      context.write(key, new IntWritable(total));
    }
  }

  // The cells of a row: region, item, amount. A cell in quotes may
  // hold commas. A blank row or the header gives null.
  static String[] cellsOf(LongWritable offset, Text line) {
    String[] cells = line.toString()
      .split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)", -1);
    for (int i = 0; i < cells.length; i++)
      cells[i] = cells[i].trim().replaceAll("^\"|\"$", "")
        .replace("\"\"", "\"");
    if (String.join("", cells).isEmpty())
      return null;
    if (cells.length < 3)
      throw new IllegalArgumentException("Not three cells: " + line);
    boolean isHeader = offset.get() == 0 && !cells[2].matches(".*\\d.*");
    return isHeader ? null : cells;
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args).getRemainingArgs();
    Job job = Job.getInstance(conf);
    job.setJarByClass(Count.class);
    job.setMapperClass(RowMapper.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
