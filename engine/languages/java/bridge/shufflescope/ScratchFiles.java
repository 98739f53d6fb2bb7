package shufflescope;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * Hadoop's local file system, under any scheme and host, kept inside the {@link Scratch} folder.
 */
public class ScratchFiles extends RawLocalFileSystem {
    /**
     * Wraps ScratchFiles in a LocalFileSystem, because `FileSystem.getLocal` casts to that class.
     */
    public static final class Local extends LocalFileSystem {
        public Local() {
            super(new ScratchFiles());
            setWriteChecksum(false);
            setVerifyChecksum(false);
        }

        @Override
        public String getScheme() {
            return getUri().getScheme();
        }
    }

    private URI uri;

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        super.initialize(name, conf);
        uri = name.resolve("/");
    }

    @Override
    public URI getUri() {
        return uri == null ? super.getUri() : uri;
    }

    @Override
    protected void checkPath(Path path) {}

    @Override
    protected Path getInitialWorkingDirectory() {
        return new Path("/");
    }

    @Override
    public Path getHomeDirectory() {
        return makeQualified(new Path("/"));
    }

    private Path absolute(Path path) {
        return path.isAbsolute() ? path : new Path(getWorkingDirectory(), path);
    }

    @Override
    public File pathToFile(Path path) {
        Scratch scratch = Driver.current().scratch;
        File file = scratch.fileOf(absolute(path));
        File linked =
            Task.current() == null || file.exists() ? null : scratch.linkedAt(absolute(path));
        return linked == null ? file : linked;
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        FSDataInputStream stream = super.open(path, bufferSize);
        Task task = Task.current();
        return task == null ? stream : task.bytesRead.watch(pathToFile(path), stream);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        File file = pathToFile(path);
        if (!file.exists())
            Driver.current().scratch.supplyIfMissing(absolute(path), false);
        if (!file.exists())
            throw new FileNotFoundException("File " + path + " does not exist");
        return new FileStatus(file.isDirectory() ? 0 : file.length(), file.isDirectory(), 1,
            Driver.current().scratch.blockSize, file.lastModified(), makeQualified(path));
    }

    /** Lists the folder sorted by name, as HDFS does. */
    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
        if (!pathToFile(folder).exists())
            Driver.current().scratch.supplyIfMissing(absolute(folder), true);
        FileStatus[] entries = super.listStatus(folder);
        Arrays.sort(entries);
        return entries;
    }

    @Override
    public FSDataOutputStream create(Path path, FsPermission permission, boolean overwrite,
        int bufferSize, short replication, long blockSize, Progressable progress)
        throws IOException {
        return create(path, overwrite, bufferSize, replication, blockSize, progress);
    }

    @Override
    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize,
        short replication, long blockSize, Progressable progress) throws IOException {
        if (Task.current() != null && Task.current().files.areOpen)
            return new FSDataOutputStream(Task.current().files.create(absolute(path)), null);
        if (!overwrite && pathToFile(path).exists())
            throw new FileAlreadyExistsException("File already exists: " + path);
        return new FSDataOutputStream(
            new BufferedOutputStream(createOutputStreamWithMode(path, false, null)), null);
    }

    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean append, FsPermission permission) throws IOException {
        return Driver.current().scratch.write(absolute(path), append);
    }

    @Override
    public boolean truncate(Path path, long length) throws IOException {
        Driver.current().scratch.write(absolute(path), true).close();
        return super.truncate(path, length);
    }

    // The next three methods do nothing, because a large input is a link to the user's own file,
    // which must never be changed.

    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public void setOwner(Path path, String user, String group) {}

    @Override
    public void setTimes(Path path, long modified, long accessed) {}
}
