import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class TopThree {
  public static class RowMapper
      extends Mapper<LongWritable, Text, Text, Sale> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = cellsOf(offset, line);
      if (cells == null)
        return; // header or blank row
      Sale sale = new Sale();
      sale.item = cells[1];
      sale.amount = Long.parseLong(cells[2]);
      context.write(new Text(cells[0]), sale);
    }
  }

  public static class Top
      extends Reducer<Text, Sale, Text, Text> {
    @Override
    public void reduce(Text region, Iterable<Sale> sales,
        Context context) throws IOException, InterruptedException {
      // Hadoop refills one Sale, so keep its fields.
      Map<String, Long> totals = new TreeMap<>();
      for (Sale sale : sales)
        totals.merge(sale.item, sale.amount, Long::sum);
      List<String> items = new ArrayList<>(totals.keySet());
      items.sort((a, b) -> Long.compare(totals.get(b), totals.get(a)));
      for (String item : items.subList(0, Math.min(3, items.size())))
        context.write(region, new Text(item + "\t" + totals.get(item)));
    }
  }

  public static class Sale implements Writable {
    String item = "";
    long amount;

    public void write(DataOutput out) throws IOException {
      out.writeUTF(item);
      out.writeLong(amount);
    }

    public void readFields(DataInput in) throws IOException {
      item = in.readUTF();
      amount = in.readLong();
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
    job.setJarByClass(TopThree.class);
    job.setMapperClass(RowMapper.class);
    job.setReducerClass(Top.class);
    job.setMapOutputValueClass(Sale.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
