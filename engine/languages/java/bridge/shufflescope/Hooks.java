package shufflescope;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.AccessControlContext;
import javax.net.SocketFactory;
import javax.security.auth.Subject;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.AbstractFileSystem;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileSystem;

/** Each takes the place of the static method of the same name that {@link Loader} lists. */
public final class Hooks {
    private Hooks() {}

    public static void exit(int status) {
        if (Task.current() != null)
            throw new Mistake("exit in task", status);
        Driver.current().end(status);
        throw new Stop();
    }

    /** Drivers written on Windows load hadoop.dll, which only Hadoop's own file system needs. */
    public static void load(String library) {
        if (library.toLowerCase().endsWith(".dll"))
            return;
        Leftovers.expect();
        System.load(library);
    }

    /** The driver's end puts the properties back, but Java may have copied one by then. */
    public static String setProperty(String name, String value) {
        if (!name.matches("(?i)hadoop[._].*"))
            Leftovers.expect();
        return System.setProperty(name, value);
    }

    /** JobControl looks at its jobs only every five seconds. */
    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(Math.min(milliseconds, 5));
    }

    /** Java 23 and later throw here. With no cluster, there is no need of a user. */
    @SuppressWarnings("removal")
    public static Subject getSubject(AccessControlContext context) {
        return null;
    }

    public static Class<? extends FileSystem> getFileSystemClass(
        String scheme, Configuration conf) {
        return ScratchFiles.Local.class;
    }

    public static AbstractFileSystem get(URI uri, Configuration conf)
        throws IOException, URISyntaxException {
        return new DelegateToFileSystem(uri, new ScratchFiles(), conf, uri.getScheme(), false) {};
    }

    public static SocketFactory getSocketFactory(Configuration conf, Class<?> protocol) {
        return getDefaultSocketFactory(conf);
    }

    public static SocketFactory getDefaultSocketFactory(Configuration conf) {
        throw new Mistake("network");
    }
}
