package shufflescope;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;

/**
 * One run of a job's `main`, on a thread of its own. That thread waits in `submit` while the engine
 * runs a submitted job.
 */
public final class Driver {
    private static final ThreadGroup THREADS = new ThreadGroup("job");
    private static volatile Driver current;

    final Program program;
    final Scratch scratch;
    final Inputs inputs;
    final List<String> arguments;
    final Map<String, String> overrides;
    final Decoding decoding;
    final boolean traced;
    private final Method main;
    /** As they were before the driver ran. */
    final Properties systemProperties = (Properties) System.getProperties().clone();
    private final BlockingQueue<Message> events = new LinkedBlockingQueue<>();
    private final List<Submission> submissions = new CopyOnWriteArrayList<>();
    private final Semaphore jobDone = new Semaphore(0);
    private final AtomicInteger logLinesLeft;
    private Thread thread;
    private volatile boolean closed;

    private Driver(Program program, Message request) throws IOException {
        this.program = program;
        scratch = new Scratch(request.text("root"), request.number("blockSize"));
        inputs = new Inputs(scratch, request.list("inputs", String.class));
        arguments = request.list("arguments", String.class);
        overrides = request.textsByName("overrides");
        List<String> given = new ArrayList<>(overrides.values());
        given.addAll(arguments);
        decoding = new Decoding(program, given);
        main = program.findMain(request.text("main"));
        traced = request.flag("traced");
        logLinesLeft = new AtomicInteger((int) request.number("logLines"));
    }

    /**
     * The driver that is running. Hadoop itself creates our ScratchFiles and Provider, so we cannot
     * pass them the driver, and they look it up here.
     */
    public static Driver current() {
        return current;
    }

    static void forget() {
        current = null;
    }

    static Driver load(Program program, Message request) throws IOException {
        return current = new Driver(program, request);
    }

    void start() throws IOException {
        inputs.supplyToJavaIo(program.texts());
        List<String> all = new ArrayList<>();
        // Pass -D options only to a main that parses options. Any other main would mistake them for
        // its input and output paths.
        if (program.uses(main.getDeclaringClass(), ".*/(ToolRunner|GenericOptionsParser)\\..*")) {
            overrides.forEach((name, value) -> {
                if (!name.startsWith("shufflescope.") && !value.isEmpty())
                    all.add("-D" + name + "=" + value);
            });
        }
        all.addAll(arguments);
        thread = new Thread(THREADS, () -> run(all), "main");
        thread.setContextClassLoader(program.loader);
        thread.setDaemon(false);
        thread.start();
    }

    boolean hasSubmitted() {
        return !submissions.isEmpty();
    }

    private void run(List<String> words) {
        try {
            main.invoke(null, (Object) words.toArray(new String[0]));
            end(0);
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    /**
     * Reports that the driver has ended. The engine reads only the first end or failure that is
     * reported, so a second report does no harm.
     */
    void end(int status) {
        LogStream.endLines();
        events.add(new Message()
                .with("event", "end")
                .with("status", status)
                .with("copies", scratch.copies()));
    }

    private void fail(Throwable thrown) {
        if (!closed)
            events.add(Failures.explain(thrown).with("event", "failure"));
    }

    void log(String line) {
        if (logLinesLeft.getAndUpdate(left -> Math.max(0, left - 1)) > 0)
            events.add(new Message().with("event", "log").with("text", scratch.asSeenByJob(line)));
    }

    Message nextEvent() throws InterruptedException {
        Message event = events.poll(50, TimeUnit.MILLISECONDS);
        return event == null ? new Message() : event;
    }

    Message where() {
        return Failures.placeOf(thread.getStackTrace());
    }

    /** Returns once the job has succeeded. A job that cannot start, or fails, ends the driver. */
    public synchronized JobStatus submit(Job job) {
        try {
            Submission submission = new Submission(this, job, submissions.size());
            Message description = new Description(submission, program).message;
            submission.commits.setupJob();
            submissions.add(submission);
            events.add(description.with("event", "job"));
            if (!closed)
                jobDone.acquireUninterruptibly();
            if (!closed) {
                submission.commits.commitJob();
                return submission.status();
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
        throw new Stop();
    }

    Submission submission(JobID id) {
        return submissions.get(id.getId() - 1);
    }

    Submission running() {
        return submissions.get(submissions.size() - 1);
    }

    void resume(Message counters) {
        running().count(counters);
        jobDone.release();
    }

    /** Returns whether every thread that the job started has ended. */
    boolean close() throws IOException, InterruptedException {
        closed = true;
        jobDone.release();
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        boolean clean = true;
        for (int left = THREADS.enumerate(threads); clean && left-- > 0;) {
            // Skip idle daemon threads. Hadoop and Java start such helpers from whichever thread
            // first needs them, so they can be in the job's thread group without being the job's.
            if (threads[left].isDaemon() && threads[left].getState() != Thread.State.RUNNABLE)
                continue;
            threads[left].join(200);
            clean = !threads[left].isAlive();
        }
        System.setProperties(systemProperties);
        program.loader.close();
        return clean;
    }
}
