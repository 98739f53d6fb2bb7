package shufflescope;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;

/** The files that a task creates through FileSystem. All become part of the attempt's output. */
final class TaskFiles {
    private static final int PIECE = 1 << 16;

    private final Engine engine;
    private final Submission job;
    private final List<OutputStream> open = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    TaskFiles(Engine engine, Submission job) {
        this.engine = engine;
        this.job = job;
    }

    /**
     * Creates a file in the attempt's output. If the path is outside the output folder, the file is
     * also written at that path, because a later job may read it there.
     */
    OutputStream create(Path path) throws IOException {
        String plain = job.scratch.plain(path);
        String folder = job.scratch.plain(job.output) + "/";
        boolean isInside = plain.startsWith(folder);
        String name = isInside ? plain.substring(folder.length())
                                     .replaceFirst("^_temporary/\\d+/_temporary/[^/]+/", "")
            : names.contains(path.getName()) ? path.getParent().getName() + "/" + path.getName()
                                             : path.getName();
        names.add(name);
        int number = Engine.createFile(engine.handle, name);
        OutputStream twin = isInside ? null : job.scratch.write(path, false);
        OutputStream file = new Outgoing() {
            @Override
            void makeRoom(int count) throws IOException {
                if (size >= PIECE)
                    flush();
                super.makeRoom(count);
            }

            @Override
            public void flush() throws IOException {
                if (size == 0)
                    return;
                putIn(engine);
                Engine.writeFile(engine.handle, number, size);
                if (twin != null)
                    twin.write(bytes, 0, size);
                size = 0;
            }

            @Override
            public void close() throws IOException {
                flush();
                open.remove(this);
                if (twin != null)
                    twin.close();
            }
        };
        open.add(file);
        return file;
    }

    void flush() throws IOException {
        for (OutputStream file : open)
            file.flush();
    }

    void close() throws IOException {
        while (!open.isEmpty())
            open.get(0).close();
    }
}
