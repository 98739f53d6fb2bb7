import java.io.*;
import java.nio.file.Files;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Runs on real Hadoop each case folder named on standard input, and answers with a line when it is
 * done. A case has `settings` and `input`; it gains `hadoop` (the output) and `hadoop.txt`.
 */
public class Parity {
  public static void main(String[] arguments) throws Exception {
    Configuration base = new Configuration();
    base.set("hadoop.tmp.dir", arguments[0]);
    base.set("mapreduce.jobtracker.staging.root.dir", arguments[0] + "/staging");
    base.setClass("fs.file.impl", SortedFileSystem.class, FileSystem.class);
    base.set("mapreduce.client.completion.pollinterval", "5");
    base.set("mapreduce.task.io.sort.mb", "1");
    base.set("mapreduce.job.map.output.collector.class", SteppedBuffer.class.getName());
    base.set("mapreduce.job.reduce.shuffle.consumer.plugin.class", OrderedShuffle.class.getName());
    BufferedReader folders = new BufferedReader(new InputStreamReader(System.in));
    for (String folder; (folder = folders.readLine()) != null; System.out.println("done"))
      Files.write(new File(folder, "hadoop.txt").toPath(), run(new Configuration(base), folder));
    System.exit(0);
  }

  static List<String> run(Configuration conf, String folder) throws Exception {
    File arguments = new File(folder, "arguments");
    if (arguments.exists()) return runStreaming(conf, Files.readAllLines(arguments.toPath()), folder);
    for (String line : Files.readAllLines(new File(folder, "settings").toPath()))
      conf.set(line.split("=", 2)[0], line.split("=", 2)[1]);
    if (conf.get("parity.compression") != null) writeSequenceFiles(conf, new File(folder, "input"));
    conf.set("parity.maps", conf.get("mapreduce.job.maps", "1")); // Submitting the job overwrites that.
    Job job = Job.getInstance(conf);
    // Hadoop's local mode would otherwise ask the old API's formats for one split.
    new Fields(Job.class, job).set("cluster", new Cluster(new Configuration(conf)));
    Twins.configure(job, conf.get("parity.job"));
    FileInputFormat.addInputPath(job, new Path(folder, "input"));
    FileOutputFormat.setOutputPath(job, new Path(folder, "hadoop"));
    return factsOf(job);
  }

  static List<String> runStreaming(Configuration conf, List<String> arguments, String folder) throws Exception {
    arguments.addAll(List.of("-input", folder + "/input", "-output", folder + "/hadoop"));
    Job job = Streaming.jobOf(conf, arguments.toArray(new String[0]));
    job.getConfiguration().set("parity.maps", job.getConfiguration().get("mapreduce.job.maps"));
    new Fields(Job.class, job).set("cluster", new Cluster(new Configuration(conf)));
    List<String> facts = factsOf(job);
    // The links to this job's files go only after it has ended, and the next job needs their names.
    while (Arrays.stream(new File(".").listFiles()).anyMatch(file -> Files.isSymbolicLink(file.toPath()))) Thread.sleep(2);
    return facts;
  }

  static List<String> factsOf(Job job) throws Exception {
    SteppedBuffer.SPILLS.clear();
    job.submit();
    while (!job.isComplete()) Thread.sleep(2);
    if (!job.isSuccessful()) return List.of("FAILED");

    List<String> facts = new ArrayList<>();
    List<InputSplit> splits = new ArrayList<>(splitsOf(job));
    splits.sort(Comparator.comparingLong(split -> -lengthOf(split)));
    for (int map = 0; map < splits.size(); map++)
      facts.add("map " + describe(splits.get(map)) + "spills " + SteppedBuffer.SPILLS.getOrDefault(map, List.of()));
    for (CounterGroup group : job.getCounters())
      for (Counter counter : group)
        facts.add((group.getName().equals("Script") ? "Script." : "") + counter.getName() + "=" + counter.getValue());
    return facts;
  }

  static List<InputSplit> splitsOf(Job job) throws Exception {
    org.apache.hadoop.mapred.JobConf conf = (org.apache.hadoop.mapred.JobConf) job.getConfiguration();
    if (conf.getUseNewMapper()) return ReflectionUtils.newInstance(job.getInputFormatClass(), conf).getSplits(job);
    List<InputSplit> splits = new ArrayList<>();
    for (var split : conf.getInputFormat().getSplits(conf, Integer.parseInt(conf.get("parity.maps")))) {
      var file = (org.apache.hadoop.mapred.FileSplit) split;
      splits.add(new FileSplit(file.getPath(), file.getStart(), file.getLength(), null));
    }
    return splits;
  }

  static long lengthOf(InputSplit split) {
    return split instanceof FileSplit file ? file.getLength() : ((CombineFileSplit) split).getLength();
  }

  static String describe(InputSplit split) {
    if (split instanceof FileSplit file) return file.getPath().getName() + ":" + file.getStart() + "+" + file.getLength() + " ";
    CombineFileSplit all = (CombineFileSplit) split;
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < all.getNumPaths(); i++)
      text.append(describe(new FileSplit(all.getPath(i), all.getOffset(i), all.getLength(i), null)));
    return text.toString();
  }

  /** Replaces each text file by a sequence file of its lines and their numbers. */
  static void writeSequenceFiles(Configuration conf, File folder) throws IOException {
    conf.setInt("io.seqfile.compress.blocksize", 300);
    for (File file : folder.listFiles()) {
      List<String> lines = Files.readAllLines(file.toPath());
      try (SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(new Path(file.getPath())),
          SequenceFile.Writer.keyClass(Text.class), SequenceFile.Writer.valueClass(LongWritable.class),
          SequenceFile.Writer.syncInterval(200),
          SequenceFile.Writer.compression(SequenceFile.CompressionType.valueOf(conf.get("parity.compression")), new DefaultCodec()))) {
        for (int i = 0; i < lines.size(); i++) writer.append(new Text(lines.get(i)), new LongWritable(i));
      }
    }
  }
}
