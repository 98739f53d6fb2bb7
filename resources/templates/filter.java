import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Filter {
  public static class RowMapper
      extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = cellsOf(offset, line);
      if (cells == null)
        return; // header or blank row
      if (Double.parseDouble(cells[2]) >= 10)
        context.write(new Text(cells[0]),
          new Text(cells[1] + "\t" + cells[2]));
      else
        context.getCounter("Rows", "dropped").increment(1);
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
    job.setJarByClass(Filter.class);
    job.setMapperClass(RowMapper.class);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
