import java.io.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

public class SortScores {
  public static class ScoreMapper extends
      Mapper<LongWritable, Text,
        IntWritable, NullWritable> {
    @Override
    public void map(LongWritable offset, Text text,
        Context context)
        throws IOException, InterruptedException {
      String line = text.toString();
      if (line.trim().isEmpty()) return;
      int score = Integer.parseInt(line.trim());
      context.write(new IntWritable(score),
        NullWritable.get());
    }
  }

  public static class ByRange extends
      Partitioner<IntWritable, NullWritable> {
    @Override
    public int getPartition(IntWritable score,
        NullWritable value, int numReducers) {
      if (score.get() < 33) return 0;
      if (score.get() < 66) return 1;
      return 2;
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
    job.setJarByClass(SortScores.class);
    job.setMapperClass(ScoreMapper.class);
    job.setPartitionerClass(ByRange.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
