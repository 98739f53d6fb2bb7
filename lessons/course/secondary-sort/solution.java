import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class TopPrices {
  public static class OrderMapper extends
      Mapper<LongWritable, Text, Order, NullWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Order order = new Order();
      order.id = Integer.parseInt(fields[0]);
      order.price = Integer.parseInt(fields[2]);
      context.write(order, NullWritable.get());
    }
  }

  public static class TopReducer extends
      Reducer<Order, NullWritable,
        IntWritable, IntWritable> {
    @Override
    public void reduce(Order order,
        Iterable<NullWritable> values, Context context)
        throws IOException, InterruptedException {
      int written = 0;
      for (NullWritable value : values) {
        context.write(new IntWritable(order.id),
          new IntWritable(order.price));
        if (++written == 2) break;
      }
    }
  }

  public static class Order implements
      WritableComparable<Order> {
    int id;
    int price;

    @Override
    public void write(DataOutput out)
        throws IOException {
      out.writeInt(id);
      out.writeInt(price);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      id = in.readInt();
      price = in.readInt();
    }

    @Override
    public int compareTo(Order other) {
      if (id != other.id)
        return Integer.compare(id, other.id);
      return Integer.compare(other.price, price);
    }
  }

  public static class ById extends
      Partitioner<Order, NullWritable> {
    @Override
    public int getPartition(Order order,
        NullWritable value, int numReducers) {
      return order.id % numReducers;
    }
  }

  public static class SameId extends
      WritableComparator {
    public SameId() {
      super(Order.class, true);
    }

    @Override
    public int compare(WritableComparable a,
        WritableComparable b) {
      return Integer.compare(
        ((Order) a).id, ((Order) b).id);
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
    job.setJarByClass(TopPrices.class);
    job.setMapperClass(OrderMapper.class);
    job.setPartitionerClass(ById.class);
    job.setGroupingComparatorClass(SameId.class);
    job.setReducerClass(TopReducer.class);
    job.setMapOutputKeyClass(Order.class);
    job.setMapOutputValueClass(NullWritable.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
