package shufflescope;

import java.io.IOException;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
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
    Object split;
    private final Driver driver;
    private final Thread thread = Thread.currentThread();
    private final Message setup;
    private final Outgoing outgoing = new Outgoing();
    /** The pair that was last read or written. */
    private final Object[] pair = new Object[2];
    private Groups groups;

    Task(Driver driver, Engine engine, Message setup) {
        super(engine);
        this.driver = driver;
        this.setup = setup;
        job = driver.running();
        thread.setContextClassLoader(driver.program.loader);
        boolean isMap = setup.flag("isMap");
        id = new TaskAttemptID(
            new TaskID(job.id, isMap ? TaskType.MAP : TaskType.REDUCE, (int) setup.number("task")),
            (int) setup.number("attempt"));
        conf = new JobConf(job.conf);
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

    void end() {
        engine.handle = 0;
        CURRENT.remove();
    }

    @Override
    public InputSplit getInputSplit() {
        return (InputSplit) split;
    }

    void map() throws Exception {
        if (job.engineReads()) {
            CombineFileSplit all = Ranges.splitOf(setup.list("ranges", Message.class), job.scratch);
            split = job.mapApi.classOf(Api.Role.INPUT_FORMAT, conf) == CombineTextInputFormat.class
                ? all
                : new FileSplit(all.getPath(0), all.getOffset(0), all.getLength(0), null);
        } else {
            split = job.splits.get(id.getTaskID().getId());
        }
        Api.Sink sink = conf.getNumReduceTasks() == 0 ? toOutput() : toBuffer();
        job.mapApi.map(this, sink);
        finish(sink);
    }

    void combine() throws Exception {
        Api.forCombiner(conf).reduce(this, Api.Role.COMBINER, (key, value) -> {
            checkClasses(key, value, "wrong %1$s class: class %3$s is not class %2$s");
            write(key, value, job.types.mapOutput, Engine.NOTHING, 0);
        });
    }

    void reduce() throws Exception {
        Api.Sink sink = toOutput();
        job.reduceApi.reduce(this, Api.Role.REDUCER, sink);
        finish(sink);
    }

    private void finish(Api.Sink sink) throws Exception {
        sink.close();
        files.close();
        LogStream.endLines();
    }

    Comparing comparing() {
        return new Comparing(engine, conf);
    }

    Groups groups(boolean refillsKey) {
        return groups = new Groups(this, refillsKey);
    }

    private void checkClasses(Object key, Object value, String complaint) throws IOException {
        Class<?>[] wanted = job.types.mapOutput;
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
        boolean hashes = reducers > 1 && !Shape.BUILT_IN.contains(job.types.mapOutput[0]);
        int meaning = own != null ? Engine.PARTITION : hashes ? Engine.HASH : Engine.NOTHING;
        return (key, value) -> {
            int number = own != null ? own.partitionOf(key, value, reducers)
                : hashes             ? key.hashCode()
                                     : 0;
            checkClasses(key, value, "Type mismatch in %s from map: expected %s, received %s");
            write(key, value, job.types.mapOutput, meaning, number);
        };
    }

    /** The engine counts and traces each pair; the job's real output format makes the bytes. */
    private Api.Sink toOutput() throws Exception {
        Api.Sink writer = job.outputApi().openOutput(this);
        return new Api.Sink() {
            @Override
            public void write(Object key, Object value) throws IOException, InterruptedException {
                if (!driver.traced) {
                    Engine.write(engine.handle, 0, 0, 0, Engine.NOTHING, 0);
                    writer.write(key, value);
                    return;
                }
                files.flush();
                serializeToShow(key, value, job.types.output);
                send(Engine.NOTHING, 0);
                writer.write(key, value);
                files.flush();
                Engine.pairWritten(engine.handle);
            }

            @Override
            public void close() throws IOException, InterruptedException {
                writer.close();
            }
        };
    }

    /**
     * Serializes a pair only so that the trace can show it. Hadoop would never serialize this pair,
     * so an exception from its `write` must not fail the job.
     */
    private void serializeToShow(Object key, Object value, Class<?>[] types) throws IOException {
        pair[0] = key;
        pair[1] = value;
        try {
            outgoing.set(key, value, types);
        } catch (IOException | RuntimeException e) {
            outgoing.set(null, null, types);
        }
    }

    private void write(Object key, Object value, Class<?>[] types, int meaning, int number)
        throws IOException {
        pair[0] = key;
        pair[1] = value;
        outgoing.set(key, value, types);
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
        if (!found) {
            Engine.endOfInput(engine.handle);
            return;
        }
        serializeToShow(driver.traced ? key : null, driver.traced ? value : null, job.types.input);
        outgoing.putIn(engine);
        Engine.read(engine.handle, outgoing.keySize, outgoing.size, outgoing.foreign, done);
    }

    /** Sides 0 and 1 are the last pair's key and value, and 2 is the key of the group at hand. */
    String show(int side) {
        return Shape.show(side < 2 ? pair[side] : groups == null ? "" : groups.key);
    }

    int line() {
        return driver.program.lineOf(driver.program.ownFrame(new Throwable().getStackTrace()));
    }

    /**
     * Where in the job's code the task is now. This is the only method that another thread calls.
     */
    byte[] where() {
        return Failures.placeOf(thread.getStackTrace()).bytes();
    }
}
