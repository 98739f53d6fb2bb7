import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class Totals {
  public static class RowMapper
      extends Mapper<LongWritable, Text, Text, Sales> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = cellsOf(offset, line);
      if (cells == null)
        return; // header or blank row
      Sales sales = new Sales();
      sales.count = 1;
      sales.amount = Long.parseLong(cells[2]);
      context.write(new Text(cells[0]), sales);
    }
  }

  public static class Sum
      extends Reducer<Text, Sales, Text, Sales> {
    @Override
    public void reduce(Text region, Iterable<Sales> values,
        Context context) throws IOException, InterruptedException {
      Sales total = new Sales();
      for (Sales sales : values) {
        total.count += sales.count;
        total.amount += sales.amount;
      }
      context.write(region, total);
    }
  }

  public static class Sales implements Writable {
    int count;
    long amount;

    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeLong(amount);
    }

    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      amount = in.readLong();
    }

    @Override
    public String toString() {
      return count + "\t" + amount;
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
    job.setJarByClass(Totals.class);
    job.setMapperClass(RowMapper.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Sales.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
