import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Runs one twin on Hadoop as it ships, at its best on this machine: [-Dname=value]... JOB INPUT OUTPUT.
 * In place of the last three there may be `streaming` and its arguments.
 */
public class Timed {
  public static void main(String[] arguments) throws Exception {
    Configuration conf = new Configuration();
    int cores = Runtime.getRuntime().availableProcessors();
    conf.setInt("mapreduce.local.map.tasks.maximum", cores);
    conf.setInt("mapreduce.local.reduce.tasks.maximum", cores);
    conf.setInt("mapreduce.client.completion.pollinterval", 20);
    conf.setLong("fs.local.block.size", 128 << 20);
    conf.setClass("fs.file.impl", SortedFileSystem.class, FileSystem.class);
    int next = 0;
    for (; arguments[next].startsWith("-D"); next++)
      conf.set(arguments[next].substring(2).split("=", 2)[0], arguments[next].split("=", 2)[1]);
    if (arguments[next].equals("streaming")) {
      String[] rest = java.util.Arrays.copyOfRange(arguments, next + 1, arguments.length);
      System.exit(Streaming.jobOf(conf, rest).waitForCompletion(false) ? 0 : 1);
    }
    Job job = Job.getInstance(conf);
    Twins.configure(job, arguments[next]);
    FileInputFormat.addInputPath(job, new Path(arguments[next + 1]));
    FileOutputFormat.setOutputPath(job, new Path(arguments[next + 2]));
    System.exit(job.waitForCompletion(false) ? 0 : 1);
  }
}
