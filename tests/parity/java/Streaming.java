import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.ToolRunner;

/** Apache's own `mapred streaming`, stopped just before it submits its job. */
public class Streaming extends StreamJob {
  static Job jobOf(Configuration conf, String[] arguments) throws Exception {
    Streaming command = new Streaming();
    if (ToolRunner.run(conf, command, arguments) != 0) throw new IllegalArgumentException(String.join(" ", arguments));
    command.jobConf_.setUseNewMapper(false);
    command.jobConf_.setUseNewReducer(false);
    return Job.getInstance(command.jobConf_);
  }

  @Override
  public int submitAndMonitorJob() {
    return 0;
  }
}
