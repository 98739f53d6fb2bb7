package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;

/** What the engine calls, other than a task's methods. It runs one driver at a time. */
final class Bridge {
    private static final Thread WARM_UP = new Thread(Bridge::loadHadoop);

    private Bridge() {}

    /** Called once. Hadoop loads while the first job compiles. */
    static String[] prepare(String[] nothing) throws IOException {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        WARM_UP.start();
        return nothing;
    }

    private static void loadHadoop() {
        try {
            redirectPrinting();
            new Cluster(new JobConf());
            // Added last, since later resources win.
            Configuration.addDefaultResource("shufflescope-site.xml");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void redirectPrinting() throws IOException {
        System.setOut(new PrintStream(new LogStream(), false, "UTF-8"));
        System.setErr(new PrintStream(new LogStream(), false, "UTF-8"));
    }

    static String[] start(String[] flat) throws Exception {
        Message request = new Message(flat);
        Driver.forget();
        Program program = new Program(request);
        WARM_UP.join();
        redirectPrinting();
        FileSystem.closeAll();
        return new Message().with("main", Driver.start(program, request)).flat();
    }

    /** What the driver did next; empty if it did nothing for a while. */
    static String[] next(String[] nothing) throws InterruptedException {
        return Driver.current().nextEvent().flat();
    }

    static String[] resume(String[] counters) {
        Driver.current().resume(new Message(counters));
        return new String[0];
    }

    static String[] whereIsDriver(String[] nothing) {
        return Driver.current().where().flat();
    }

    static String[] finish(String[] nothing) throws Exception {
        return new Message()
            .with("clean", Driver.current() == null || Driver.current().close())
            .flat();
    }

    static Class<?> find(String name) throws ClassNotFoundException {
        return Class.forName("shufflescope." + name);
    }

    static Task startTask(long handle, String[] setup) {
        return new Task(Driver.current(), new Engine(handle), new Message(setup));
    }

    static String[] explain(Throwable thrown) {
        return Failures.explain(thrown).flat();
    }
}
