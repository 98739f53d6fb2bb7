package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.counters.Limits;

/** What the engine calls, other than a task's methods. It runs one driver at a time. */
final class Bridge {
    private static final Thread WARM_UP = new Thread(Bridge::loadHadoop);

    private Bridge() {}

    /** Called once. Hadoop loads while the first job compiles. */
    static byte[] prepare(byte[] nothing) throws IOException {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        WARM_UP.start();
        return nothing;
    }

    private static void loadHadoop() {
        try {
            redirectPrinting();
            JobConf conf = new JobConf();
            // Hadoop reads this once for all jobs. The engine applies each job's own limit.
            conf.setInt(MRJobConfig.COUNTERS_MAX_KEY, Integer.MAX_VALUE);
            Limits.init(conf);
            new Cluster(conf);
            // Our settings are added last, because a later resource overrides the earlier ones.
            Configuration.addDefaultResource("shufflescope-site.xml");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void redirectPrinting() throws IOException {
        System.setOut(new PrintStream(new LogStream(), false, "UTF-8"));
        System.setErr(new PrintStream(new LogStream(), false, "UTF-8"));
    }

    /** Compiles the job, and says which of its files it decodes itself. */
    static byte[] load(byte[] bytes) throws Exception {
        Message request = new Message(bytes);
        Driver.forget();
        Program program = new Program(request);
        WARM_UP.join();
        Decoding decoding = Driver.load(program, request).decoding;
        return new Message()
            .with("input", decoding.ofInput)
            .with("cacheFiles", decoding.ofCacheFiles)
            .bytes();
    }

    /** Compiles the job without loading it, and says where its classes and lines are. */
    static byte[] outline(byte[] request) throws IOException {
        Compiler compiled = Compiler.compile(new Message(request));
        Message linesBefore = new Message();
        List<Integer> lines = new ArrayList<>();
        compiled.sourceOfClass.forEach((name, source) -> {
            linesBefore.with(name, source.linesBefore);
            new ClassFile(compiled.classes.get(name))
                .forEachLine(method -> true, line -> lines.add(source.linesBefore + line));
        });
        return new Message().with("linesBefore", linesBefore).with("lines", lines).bytes();
    }

    /** Call it once the job's files are in place. */
    static byte[] start(byte[] nothing) throws Exception {
        redirectPrinting();
        FileSystem.closeAll();
        Driver.current().start();
        return nothing;
    }

    /**
     * Returns the driver's next event, or an empty message if there is none within a short wait.
     */
    static byte[] next(byte[] nothing) throws InterruptedException {
        return Driver.current().nextEvent().bytes();
    }

    static byte[] resume(byte[] counters) {
        Driver.current().resume(new Message(counters));
        return new Message().bytes();
    }

    static byte[] whereIsDriver(byte[] nothing) {
        return Driver.current().where().bytes();
    }

    static byte[] finish(byte[] nothing) throws Exception {
        boolean threadsEnded = Driver.current() == null || Driver.current().close();
        Variables.forget();
        if (threadsEnded)
            Driver.forget();
        return new Message()
            .with("threadsEnded", threadsEnded)
            .with("leftNothing", threadsEnded && Leftovers.clear())
            .bytes();
    }

    /** Java closes a file soon after it has collected the last reference to it. */
    static byte[] closeForgottenFiles(byte[] nothing) throws InterruptedException {
        System.gc();
        Thread.sleep(20);
        return nothing;
    }

    static Class<?> find(String name) throws ClassNotFoundException {
        return Class.forName("shufflescope." + name);
    }

    static Task startTask(long handle, byte[] setup) throws Exception {
        return new Task(Driver.current(), new Engine(handle), new Message(setup));
    }

    static byte[] explain(Throwable thrown) {
        return Failures.explain(thrown).bytes();
    }
}
