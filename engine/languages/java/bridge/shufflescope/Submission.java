package shufflescope;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobPriority;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** One submitted job, checked as Hadoop checks it, with its paths settled. */
final class Submission {
    /** The input formats for which the engine reads the input itself. */
    static final List<Class<?>> ENGINE_FORMATS = Arrays.asList(TextInputFormat.class,
        KeyValueTextInputFormat.class, NLineInputFormat.class, CombineTextInputFormat.class);

    final JobConf conf;
    final JobID id;
    final Scratch scratch;
    final Api mapApi;
    /**
     * The API of the reducer. The output format uses this API too, unless there are no reducers.
     */
    final Api reduceApi;
    final Path output;
    /** The files and folders that the engine is to read; empty if the job's own format reads. */
    final List<File> inputs = new ArrayList<>();
    /** The splits that the job's input format made, largest first. Empty if the engine reads. */
    final List<Object> splits = new ArrayList<>();
    final Counters counters = new Counters();
    final Types types;

    Submission(Driver driver, Job job, int index) throws Exception {
        conf = new JobConf(job.getConfiguration());
        id = new JobID("local", index + 1);
        job.setJobID(id);
        scratch = driver.scratch;
        driver.overrides.forEach((name, value) -> {
            if (value.isEmpty() && name.endsWith(".class"))
                conf.unset(name);
            else
                conf.set(name, value);
        });
        scratch.blockSize = conf.getLongBytes("dfs.blocksize", scratch.blockSize);
        mapApi = conf.getUseNewMapper() ? new NewApi() : new OldApi();
        // If the driver set no reducers and a -D option added some, the job has not said which API
        // its reducers use. They then use the mapper's API.
        reduceApi = conf.getBoolean("mapred.reducer.new-api", conf.getUseNewMapper())
            ? new NewApi()
            : new OldApi();

        Path wanted = FileOutputFormat.getOutputPath(conf);
        output = wanted == null ? new Path("/output-" + id) : wanted;
        if (index == 0 && scratch.plain(output).startsWith(Scratch.INPUT + "/")
            && driver.arguments.stream().map(File::new).anyMatch(scratch.fileOf(output)::equals))
            throw new Mistake("input as output", output.getName());
        scratch.suppliesInput = false;
        scratch.reserveForOutput(output);
        driver.inputs.redirect(conf, index == 0, driver.inputs.localizeCacheFiles(conf));
        outputApi().checkOutput(conf, id);
        findInput(driver.program);
        types = new Types(this);
    }

    Api outputApi() {
        return conf.getNumReduceTasks() == 0 ? mapApi : reduceApi;
    }

    private void findInput(Program program) throws Exception {
        // A mapper that decodes a line's raw bytes itself, say as GBK, needs Hadoop's own reader.
        // The engine's reader would refuse those bytes because they are not UTF-8.
        Class<?> mapper = mapApi.classOf(Api.Role.MAPPER, conf);
        boolean decodes = mapper != null && program.uses(mapper, ".*/Text\\.(getBytes|copyBytes)")
            && program.texts().stream().anyMatch(
                text -> text.matches("(?i)GBK|GB2312|GB18030|Big5"));
        boolean plain = !decodes
            && ENGINE_FORMATS.contains(mapApi.classOf(Api.Role.INPUT_FORMAT, conf))
            && conf.get("textinputformat.record.delimiter") == null
            && conf.get("mapreduce.input.linerecordreader.line.maxlength") == null
            && conf.get("mapreduce.input.pathFilter.class") == null;
        FileSystem files = FileSystem.getLocal(conf);
        CompressionCodecFactory codecs = new CompressionCodecFactory(conf);
        for (Path pattern : plain ? FileInputFormat.getInputPaths(conf) : new Path[0]) {
            for (FileStatus match : Inputs.matches(conf, pattern)) {
                inputs.add(scratch.fileOf(match.getPath()));
                for (FileStatus file : files.listStatus(match.getPath()))
                    plain &= codecs.getCodec(file.getPath()) == null;
            }
        }
        if (plain && !inputs.isEmpty())
            return;
        inputs.clear();
        splits.addAll(mapApi.splits(conf, id));
        splits.sort((a, b) -> Long.compare(Ranges.lengthOf(b), Ranges.lengthOf(a)));
    }

    boolean engineReads() {
        return !inputs.isEmpty();
    }

    /** Takes the engine's counters. */
    void count(Message totals) {
        for (Message total : totals.list("counters", Message.class)) {
            String group =
                total.flag("isBuiltIn") ? TaskCounter.class.getName() : total.text("group");
            counters.findCounter(group, total.text("name")).setValue(total.number("value"));
        }
    }

    JobStatus status() {
        return new JobStatus(id, 1, 1, 1, 1, JobStatus.State.SUCCEEDED, JobPriority.NORMAL,
            conf.getUser(), conf.getJobName(), "", "");
    }
}
