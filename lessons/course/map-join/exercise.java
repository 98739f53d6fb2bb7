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

public class OrderCosts {
  public static class JoinMapper extends
      Mapper<LongWritable, Text, Text, Text> {
    Map<String, Product> products = new HashMap<>();

    @Override
    public void setup(Context context)
        throws IOException {
    }

    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.matches("[\\s,]*")) return; // blank
      String[] fields = line.split(",");
      Product product = products.get(fields[1]);
      if (product == null) return;
      int qty = Integer.parseInt(fields[2]);
      int cost = product.price * qty;
      context.write(new Text(fields[0]),
        new Text(product.name + "," + cost));
    }
  }

  static class Product {
    final String name;
    final int price;

    Product(String name, int price) {
      this.name = name;
      this.price = price;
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
    job.setJarByClass(OrderCosts.class);
    job.setMapperClass(JoinMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
