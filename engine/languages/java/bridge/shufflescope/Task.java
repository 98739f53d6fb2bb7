package shufflescope;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * One task attempt, which runs on the engine's thread. The methods that seem to have no caller are
 * called from java_task.cpp.
 */
final class Task extends Reporting {
    private static final InheritableThreadLocal<Task> CURRENT = new InheritableThreadLocal<>();

    final Submission job;
    final JobConf conf;
    final TaskAttemptID id;
    final TaskAttemptContext context;
    final TaskFiles files;
    final BytesRead bytesRead = new BytesRead();
    final Types types;
    /** A trial may ask for new keys and values, where Hadoop refills one of each. */
    final boolean freshObjects;
    /** Null until the task's code starts; likewise the split. */
    Commits commits;
    Object split;
    /** A copy of the job's classes for this task alone, as it would have on a cluster; or null. */
    private final Loader ownLoader;
    private final Properties driversProperties = System.getProperties();
    private final Driver driver;
    private final Thread thread = Thread.currentThread();
    private final Message setup;
    private final Outgoing outgoing = new Outgoing();
    /** The pair that was last read or written. */
    private final Object[] pair = new Object[2];
    private Groups groups;
    private boolean pairIsInput;

    Task(Driver driver, Engine engine, Message setup) throws Exception {
        super(engine);
        this.driver = driver;
        this.setup = setup;
        job = driver.running();

        boolean isMap = setup.flag("isMap");
        id = new TaskAttemptID(
            new TaskID(job.id, isMap ? TaskType.MAP : TaskType.REDUCE, (int) setup.number("task")),
            (int) setup.number("attempt"));
        conf = new JobConf(job.conf);
        freshObjects = conf.getBoolean("shufflescope.objects.fresh", false);
        ownLoader =
            conf.getBoolean("shufflescope.tasks.apart", false) ? driver.program.newLoader() : null;
        if (ownLoader != null) {
            Registrations.restore();
            System.setProperties((Properties) driver.systemProperties.clone());
            conf.setClassLoader(ownLoader);
        }
        thread.setContextClassLoader(ownLoader == null ? driver.program.loader : ownLoader);
        types = ownLoader == null ? job.types : new Types(job, conf);
        conf.set(MRJobConfig.ID, job.id.toString());
        conf.set(MRJobConfig.TASK_ID, id.getTaskID().toString());
        conf.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
        conf.setBoolean(MRJobConfig.TASK_ISMAP, isMap);
        conf.setInt(MRJobConfig.TASK_PARTITION, (int) setup.number("task"));
        conf.setNumMapTasks((int) setup.number("maps"));
        conf.set(MRJobConfig.TASK_OUTPUT_DIR, job.output + "/_temporary/0/_temporary/" + id);
        context = new TaskAttemptContextImpl(conf, id, this);
        files = new TaskFiles(engine, job);
        CURRENT.set(this);
    }

    /** The task that the calling thread works for, or null on the driver's threads. */
    static Task current() {
        Task task = CURRENT.get();
        return task == null || task.engine.handle == 0 ? null : task;
    }

    void end() throws IOException {
        synchronized (engine) {
            engine.handle = 0;
        }
        CURRENT.remove();
        files.release();
        if (commits != null)
            commits.abortUnlessCommitted();
        if (ownLoader != null) {
            System.setProperties(driversProperties);
            ownLoader.close();
        }
    }

    private void begin() throws Exception {
        commits = new Commits(job.outputApi(), conf, id);
        commits.setupTask();
        files.areOpen = true;
    }

    void commit() throws IOException {
        files.finish();
        commits.commitTask();
        LogStream.endLines();
    }

    @Override
    public InputSplit getInputSplit() {
        return (InputSplit) split;
    }

    void map() throws Exception {
        begin();
        if (job.engineReads()) {
            CombineFileSplit all = Ranges.splitOf(setup.list("ranges", Message.class), job.scratch);
            split = job.mapApi.classOf(Api.Role.INPUT_FORMAT, conf) == CombineTextInputFormat.class
                ? all
                : new FileSplit(all.getPath(0), all.getOffset(0), all.getLength(0), null);
        } else {
            split = job.splits.get(id.getTaskID().getId()).read(conf);
            if (Ranges.fileOf(split) != null)
                bytesRead.ofSplit = job.scratch.fileOf(Ranges.fileOf(split));
        }
        Api.Sink sink =
            new GuardedSink(engine, conf.getNumReduceTasks() == 0 ? toOutput() : toBuffer());
        job.mapApi.map(this, sink);
        incrCounter(FileInputFormatCounter.BYTES_READ, bytesRead.total());
        finish(sink);
    }

    void combine() throws Exception {
        Api.forCombiner(conf).reduce(
            this, Api.Role.COMBINER, new GuardedSink(engine, (key, value) -> {
                checkClasses(key, value, "wrong %1$s class: class %3$s is not class %2$s");
                write(key, value, Engine.NOTHING, 0);
            }));
    }

    void reduce() throws Exception {
        begin();
        Api.Sink sink = new GuardedSink(engine, toOutput());
        job.reduceApi.reduce(this, Api.Role.REDUCER, sink);
        finish(sink);
    }

    private void finish(Api.Sink sink) throws Exception {
        sink.close();
        LogStream.endLines();
    }

    Comparing comparing() {
        return new Comparing(engine, conf);
    }

    Groups groups(boolean refillsKey) {
        return groups = new Groups(this, refillsKey);
    }

    private void checkClasses(Object key, Object value, String complaint) throws IOException {
        Class<?>[] wanted = types.mapOutput;
        if (key.getClass() != wanted[0])
            throw new IOException(
                String.format(complaint, "key", wanted[0].getName(), key.getClass().getName()));
        if (value.getClass() != wanted[1])
            throw new IOException(
                String.format(complaint, "value", wanted[1].getName(), value.getClass().getName()));
    }

    private Api.Sink toBuffer() throws Exception {
        int reducers = conf.getNumReduceTasks();
        Api.Partitioner own = reducers > 1 && job.mapApi.classOf(Api.Role.PARTITIONER, conf) != null
            ? job.mapApi.newPartitioner(this)
            : null;
        boolean hashes = reducers > 1 && !Shape.BUILT_IN.contains(types.mapOutput[0]);
        int meaning = own != null ? Engine.PARTITION : hashes ? Engine.HASH : Engine.NOTHING;
        return (key, value) -> {
            int number = own != null ? own.partitionOf(key, value, reducers)
                : hashes             ? key.hashCode()
                                     : 0;
            checkClasses(key, value, "Type mismatch in %s from map: expected %s, received %s");
            write(key, value, meaning, number);
        };
    }

    /** The engine counts and traces each pair; the job's real output format makes the bytes. */
    private Api.Sink toOutput() throws Exception {
        Class<?> format = job.outputApi().classOf(Api.Role.OUTPUT_FORMAT, conf);
        boolean isCounted = FileOutputFormat.class.isAssignableFrom(format)
            || org.apache.hadoop.mapred.FileOutputFormat.class.isAssignableFrom(format);
        boolean isCompressed = FileOutputFormat.getCompressOutput(context);
        files.areCounted = isCounted;
        Api.Sink writer = job.outputApi().openOutput(this);
        files.areCounted = false;
        return new Api.Sink() {
            @Override
            public void write(Object key, Object value) throws IOException, InterruptedException {
                if (driver.traced) {
                    files.flush();
                    serializeToShow(key, value, types.output, false);
                    send(Engine.NOTHING, 0);
                } else {
                    Engine.write(engine.handle, 0, 0, 0, Engine.NOTHING, 0);
                }
                files.areCounted = isCounted;
                writer.write(key, value);
                files.areCounted = false;
                if (driver.traced) {
                    files.flushPair(isCompressed);
                    Engine.pairWritten(engine.handle);
                }
            }

            @Override
            public void close() throws IOException, InterruptedException {
                files.areCounted = isCounted;
                writer.close();
            }
        };
    }

    /**
     * Serializes a pair only so that the trace can show it. Hadoop would never serialize this pair,
     * so an exception from its `write` must not fail the job.
     */
    private void serializeToShow(Object key, Object value, Class<?>[] expected, boolean isInput)
        throws IOException {
        hold(key, value, isInput);
        try {
            outgoing.set(key, value, expected);
        } catch (IOException | RuntimeException e) {
            outgoing.set(null, null, expected);
        }
    }

    private void hold(Object key, Object value, boolean isInput) {
        pair[0] = key;
        pair[1] = value;
        pairIsInput = isInput;
    }

    private void write(Object key, Object value, int meaning, int number) throws IOException {
        hold(key, value, false);
        outgoing.set(key, value, types.mapOutput);
        send(meaning, number);
    }

    private void send(int meaning, int number) {
        outgoing.putIn(engine);
        Engine.write(
            engine.handle, outgoing.keySize, outgoing.size, outgoing.foreign, meaning, number);
    }

    /**
     * Tells the engine that the job's own input format has read a record, or has reached the end.
     */
    void noteRead(boolean found, Object key, Object value, float done) throws IOException {
        synchronized (engine) {
            if (!found) {
                Engine.endOfInput(engine.handle);
                return;
            }
            serializeToShow(
                driver.traced ? key : null, driver.traced ? value : null, types.input, true);
            outgoing.putIn(engine);
            // The engine would show a line that is not UTF-8 garbled, so it is to ask for its text.
            int foreign = outgoing.foreign | (driver.decoding.ofInput ? 2 : 0);
            Engine.read(engine.handle, outgoing.keySize, outgoing.size, foreign, done);
        }
    }

    /** Sides 0 and 1 are the last pair's key and value, and 2 is the key of the group at hand. */
    String show(int side) {
        if (side == 1 && pairIsInput && driver.decoding.ofInput && pair[1] instanceof Text)
            return new String(((Text) pair[1]).copyBytes(), driver.decoding.charset);
        return Shape.show(side < 2 ? pair[side] : groups == null ? "" : groups.key);
    }

    int line() {
        return driver.program.lineOf(driver.program.ownFrame(new Throwable().getStackTrace()));
    }

    /**
     * Returns where in the job's code the task is stuck. It is then stopped by force, which may
     * leave anything half done. This is the only method that the watchdog's thread calls.
     */
    byte[] where() {
        Leftovers.expect();
        return Failures.placeOf(thread.getStackTrace()).bytes();
    }
}
