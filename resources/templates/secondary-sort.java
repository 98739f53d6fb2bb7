import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class SecondarySort {
  public static class RowMapper
      extends Mapper<LongWritable, Text, Sale, Text> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] cells = cellsOf(offset, line);
      if (cells == null)
        return; // header or blank row
      Sale sale = new Sale();
      sale.region = cells[0];
      sale.amount = Integer.parseInt(cells[2]);
      context.write(sale, new Text(cells[1]));
    }
  }

  public static class Items
      extends Reducer<Sale, Text, Text, Text> {
    @Override
    public void reduce(Sale sale, Iterable<Text> items,
        Context context) throws IOException, InterruptedException {
      StringJoiner list = new StringJoiner(",");
      for (Text item : items)
        list.add(item.toString());
      context.write(new Text(sale.region), new Text(list.toString()));
    }
  }

  public static class Sale implements WritableComparable<Sale> {
    String region = "";
    int amount;

    public void write(DataOutput out) throws IOException {
      out.writeUTF(region);
      out.writeInt(amount);
    }

    public void readFields(DataInput in) throws IOException {
      region = in.readUTF();
      amount = in.readInt();
    }

    public int compareTo(Sale other) {
      int order = region.compareTo(other.region);
      return order != 0 ? order : Integer.compare(other.amount, amount);
    }
  }

  public static class ByRegion extends Partitioner<Sale, Text> {
    @Override
    public int getPartition(Sale sale, Text item, int reducers) {
      return (sale.region.hashCode() & Integer.MAX_VALUE) % reducers;
    }
  }

  public static class SameRegion extends WritableComparator {
    public SameRegion() {
      super(Sale.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Sale) a).region.compareTo(((Sale) b).region);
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
    job.setJarByClass(SecondarySort.class);
    job.setMapperClass(RowMapper.class);
    job.setPartitionerClass(ByRegion.class);
    job.setGroupingComparatorClass(SameRegion.class);
    job.setReducerClass(Items.class);
    job.setMapOutputKeyClass(Sale.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
