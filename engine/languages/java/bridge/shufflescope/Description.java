package shufflescope;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;

/** What the engine is told of a submitted job. java_submission.cpp reads it. */
final class Description {
    final Message message = new Message();
    private final Message functions = new Message();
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
            .with("settings", job.settingsOfCode)
            .with("commits", job.commits.isOwn)
            .with("combinesInReducers", conf.get("mapred.combiner.class") != null);
        Mistake sharing = SharedState.in(program, conf);
        if (sharing != null)
            message.with("sharing", sharing.toMessage());
        describeInput();
        describeFunctions();
        describeTypes();
        message.with("warnings",
            checks.warnings.stream().map(Mistake::toMessage).collect(Collectors.toList()));
    }

    private void describeInput() throws Exception {
        Class<?> format = job.mapApi.classOf(Api.Role.INPUT_FORMAT, conf);
        List<Message> inputs = new ArrayList<>();
        for (File input : job.inputs)
            inputs.add(new Message()
                    .with("path", input)
                    .with("name",
                        job.scratch.asSeenByJob(input.getPath()).replace(File.separatorChar, '/')));
        List<List<Message>> splits = new ArrayList<>();
        for (StoredSplit split : job.splits)
            splits.add(Ranges.rangesOf(split.original, job.scratch));
        boolean isKnown = job.engineReads() || format == SequenceFileInputFormat.class;
        message.with("inputs", inputs)
            .with("splits", splits)
            .with("inputFormat", isKnown ? format.getSimpleName() : "");
    }

    /** Null if keys are in their own order. */
    private Class<?> sortComparator() throws ClassNotFoundException, IOException {
        Class<?> named = conf.getClass("mapreduce.job.output.key.comparator.class", null);
        Class<?> key = job.types.mapOutput[0];
        if (named != null || !Shape.BUILT_IN.contains(key))
            return named;
        // The mapper's class may register a comparator only once the task has loaded it.
        Class<?> mapper = job.mapApi.classOf(Api.Role.MAPPER, conf);
        return Registrations.hasReplaced(key)
                || mapper != null && program.uses(mapper, Registrations.DEFINE)
            ? WritableComparator.get(key.asSubclass(WritableComparable.class)).getClass()
            : null;
    }

    private void describeFunctions() throws ClassNotFoundException, IOException {
        describe("mapper", job.mapApi.classOf(Api.Role.MAPPER, conf), "map", "run");
        describe("partitioner", job.mapApi.classOf(Api.Role.PARTITIONER, conf), "getPartition");
        describe("sortComparator", sortComparator(), "compare");
        describe("combinerComparator",
            conf.getClass("mapreduce.job.combiner.group.comparator.class", null), "compare");
        describe(
            "combiner", Api.forCombiner(conf).classOf(Api.Role.COMBINER, conf), "reduce", "run");
        describe("groupingComparator",
            conf.getClass("mapreduce.job.output.group.comparator.class", null), "compare");
        describe("reducer", job.reduceApi.classOf(Api.Role.REDUCER, conf), "reduce", "run");

        Class<?> format = job.outputApi().classOf(Api.Role.OUTPUT_FORMAT, conf);
        String name =
            format.getName().startsWith("org.apache.hadoop.") ? format.getSimpleName() : "";
        boolean isBinary = name.matches("(Sequence|Map)File.*")
            || conf.getBoolean("mapreduce.output.fileoutputformat.compress", false);
        String kind = name.matches("(Text|Lazy)OutputFormat") ? "TextOutputFormat" : "";
        message.with("outputFormat", isBinary ? "SequenceFileOutputFormat" : kind)
            .with("functions", functions);
        if (name.isEmpty())
            describe("recordWriter", format, "getRecordWriter");
    }

    private void describe(String role, Class<?> type, String... methods) {
        if (type == null)
            return;
        // A method that overrides nothing must not be shown as the one that runs.
        boolean isOwn = !methods[0].matches("map|reduce") || Checks.overrides(type, methods[0]);
        int[] lines = isOwn ? program.linesOf(type, methods) : program.linesOf(type);
        String owner = isOwn ? type.getSimpleName() : role.equals("mapper") ? "Mapper" : "Reducer";
        functions.with(role,
            new Message()
                .with("name", owner + "." + methods[0])
                .with("firstLine", lines[0])
                .with("lastLine", lines[1]));
        checks.checkOverrides(type);
    }

    private void describeTypes() {
        Set<Class<?>> unchecked = new HashSet<>();
        if (conf.getNumReduceTasks() > 0)
            unchecked.addAll(Arrays.asList(job.types.mapOutput));
        message.with("inputTypes", describePair(job.types.input, unchecked))
            .with("mapOutputTypes", describePair(job.types.mapOutput, unchecked))
            .with("outputTypes", describePair(job.types.output, unchecked));
    }

    /**
     * Describes a key class and a value class. `unchecked` holds the classes that go through the
     * shuffle and whose `write` and `readFields` have not yet been tested against each other.
     */
    private Message describePair(Class<?>[] types, Set<Class<?>> unchecked) {
        Message pair = new Message();
        for (int side = 0; side < 2; side++) {
            Shape shape = new Shape(types[side]);
            pair.with(side == 0 ? "key" : "value", shape.toMessage());
            if (unchecked.remove(types[side]))
                checks.checkRoundTrip(types[side], shape);
        }
        return pair;
    }
}
