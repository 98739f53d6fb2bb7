package shufflescope;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/**
 * Makes a file or a folder appear at a second path. That is a symbolic link where anyone may make
 * one, and a copy on Windows.
 */
final class Mirror {
    private static final boolean IS_LINK = File.separatorChar == '/';

    private Mirror() {}

    /** Replaces a mirror that is there already. */
    static void make(File mirror, File original) throws IOException {
        mirror.getAbsoluteFile().getParentFile().mkdirs();
        remove(mirror);
        if (IS_LINK) {
            Files.createSymbolicLink(mirror.toPath(), original.toPath());
            return;
        }
        Files.copy(original.toPath(), mirror.toPath());
        for (String name : original.isDirectory() ? original.list() : new String[0])
            make(new File(mirror, name), new File(original, name));
    }

    static void remove(File mirror) throws IOException {
        for (File inner : !IS_LINK && mirror.isDirectory() ? mirror.listFiles() : new File[0])
            remove(inner);
        Files.deleteIfExists(mirror.toPath());
    }

    /** Whether the mirror that was made at this path has not been removed since. */
    static boolean isStillAt(File path) {
        return IS_LINK ? Files.isSymbolicLink(path.toPath()) : path.exists();
    }
}
