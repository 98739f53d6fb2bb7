package shufflescope;

import java.io.File;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;

/** What the engine is told of a submitted job. java_submission.cpp reads it. */
final class Description {
    final Message message = new Message();
    private final Submission job;
    private final JobConf conf;
    private final Program program;
    private final Checks checks;

    Description(Submission job, Program program) throws Exception {
        this.job = job;
        this.program = program;
        conf = job.conf;
        checks = new Checks(program);
        message.with("output", job.scratch.fileOf(job.output))
            .with("sharesState", SharedState.isIn(program, conf));
        describeSettings();
        describeInput();
        describeFunctions();
        describeTypes();
        for (int index = 0; index < checks.warnings.size(); index++)
            message.withPart("warning." + index + ".", checks.warnings.get(index).toMessage());
    }

    /** Only the job's own: the engine has Hadoop's defaults, and the user's settings, already. */
    private void describeSettings() {
        for (Map.Entry<String, String> entry : conf) {
            String[] sources = conf.getPropertySources(entry.getKey());
            String source =
                sources == null || sources.length == 0 ? "" : sources[sources.length - 1];
            if (!source.endsWith("-default.xml") && !source.equals("shufflescope-site.xml"))
                message.with("setting." + entry.getKey(), conf.get(entry.getKey()));
        }
        if (conf.get("mapreduce.job.combiner.group.comparator.class") != null)
            throw new Mistake("unsupported", "setCombinerKeyGroupingComparatorClass");
    }

    private void describeInput() throws Exception {
        Class<?> format = job.mapApi.classOf(Api.Role.INPUT_FORMAT, conf);
        int known = Submission.ENGINE_FORMATS.size();
        message.withRows("inputs", job.inputs.stream().map(File::getPath))
            .with("inputFormat",
                job.engineReads() ? Submission.ENGINE_FORMATS.indexOf(format)
                    : SequenceFileInputFormat.class == format ? known
                                                              : known + 1);
        for (int index = 0; index < job.splits.size(); index++)
            message.withRows(
                "split." + index, Ranges.rowsOf(job.splits.get(index), job.scratch).stream());
    }

    private void describeFunctions() throws ClassNotFoundException {
        describe(0, job.mapApi.classOf(Api.Role.MAPPER, conf), "map", "run");
        describe(1, job.mapApi.classOf(Api.Role.PARTITIONER, conf), "getPartition");
        describe(2, conf.getClass("mapreduce.job.output.key.comparator.class", null), "compare");
        describe(3, Api.forCombiner(conf).classOf(Api.Role.COMBINER, conf), "reduce", "run");
        describe(4, conf.getClass("mapreduce.job.output.group.comparator.class", null), "compare");
        describe(5, job.reduceApi.classOf(Api.Role.REDUCER, conf), "reduce", "run");

        Class<?> format = job.outputApi().classOf(Api.Role.OUTPUT_FORMAT, conf);
        String name =
            format.getName().startsWith("org.apache.hadoop.") ? format.getSimpleName() : "";
        boolean isBinary = name.matches("(Sequence|Map)File.*")
            || conf.getBoolean("mapreduce.output.fileoutputformat.compress", false);
        message.with("outputFormat",
            isBinary                                      ? 1
                : name.matches("(Text|Lazy)OutputFormat") ? 0
                                                          : 2);
        if (name.isEmpty())
            describe(6, format, "getRecordWriter");
    }

    /** `role` is by the order of the engine's Role. */
    private void describe(int role, Class<?> type, String... methods) {
        if (type == null)
            return;
        // A method that overrides nothing must not be shown as the one that runs.
        boolean isOwn = !methods[0].matches("map|reduce") || Checks.overrides(type, methods[0]);
        int[] lines = isOwn ? program.linesOf(type, methods) : program.linesOf(type);
        String owner = isOwn ? type.getSimpleName() : role == 0 ? "Mapper" : "Reducer";
        message.withRows(
            "function." + role, Stream.of(owner + "." + methods[0], lines[0], lines[1]));
        checks.checkOverrides(type);
    }

    private void describeTypes() {
        List<Class<?>[]> pairs =
            Arrays.asList(job.types.input, job.types.mapOutput, job.types.output);
        Set<Class<?>> shuffled = new LinkedHashSet<>(Arrays.asList(job.types.mapOutput));
        for (int index = 0; index < 6; index++) {
            Class<?> type = pairs.get(index / 2)[index % 2];
            Shape shape = new Shape(type);
            message.withPart("type." + index + ".", shape.toMessage());
            if (conf.getNumReduceTasks() > 0 && shuffled.remove(type))
                checks.checkRoundTrip(type, shape);
        }
    }
}
