import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local file system, listing by name as HDFS does, and starting no process for each chmod. */
public class SortedFileSystem extends LocalFileSystem {
  public SortedFileSystem() {
    super(new RawLocalFileSystem() {
      @Override
      public FileStatus[] listStatus(Path folder) throws IOException {
        FileStatus[] entries = super.listStatus(folder);
        Arrays.sort(entries);
        return entries;
      }

      @Override
      public void setPermission(Path path, FsPermission permission) throws IOException {
        Files.setPosixFilePermissions(pathToFile(path).toPath(), PosixFilePermissions.fromString(permission.toString()));
      }
    });
  }
}
