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

/**
 * Replacements for some static methods of Java and Hadoop. {@link Loader} lists those methods, and
 * sends each call to the method of the same name here.
 */
public final class Hooks {
    private Hooks() {}

    public static void exit(int status) {
        if (Task.current() != null)
            throw new Mistake("exit in task", status);
        Driver.current().end(status);
        throw new Stop();
    }

    /**
     * Replaces System.load, and ignores DLLs. Drivers written on Windows load hadoop.dll, which
     * only Hadoop's own file system needs.
     */
    public static void load(String library) {
        if (library.toLowerCase().endsWith(".dll"))
            return;
        Leftovers.expect();
        System.load(library);
    }

    /**
     * Replaces System.setProperty. The properties are restored when the driver ends, but Java may
     * have copied a value by then. Setting any property but Hadoop's therefore counts as a
     * leftover.
     */
    public static String setProperty(String name, String value) {
        if (!name.matches("(?i)hadoop[._].*"))
            Leftovers.expect();
        return System.setProperty(name, value);
    }

    /**
     * Replaces Thread.sleep in JobControl, which would otherwise check its jobs only every five
     * seconds.
     */
    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(Math.min(milliseconds, 5));
    }

    /**
     * Replaces Subject.getSubject, which throws in Java 23 and later. Hadoop calls it to find the
     * current user, and no user is needed without a cluster.
     */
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
