package shufflescope;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Sends each printed line to the log of the task, or the driver, that printed it. */
final class LogStream extends OutputStream {
    private static final int LONGEST = 8000;

    private final ThreadLocal<ByteArrayOutputStream> pending =
        ThreadLocal.withInitial(ByteArrayOutputStream::new);

    @Override
    public void write(int next) {
        ByteArrayOutputStream line = pending.get();
        if (next != '\n') {
            if (next != '\r' && line.size() < LONGEST)
                line.write(next);
            return;
        }
        String text = new String(line.toByteArray(), StandardCharsets.UTF_8);
        line.reset();
        if (text.startsWith("SLF4J") || text.startsWith("log4j:"))
            return; // The logging libraries' messages about their own set-up are dropped.
        if (Task.current() != null)
            Task.current().engine.log(text);
        else if (Driver.current() != null)
            Driver.current().log(text);
    }

    /** Ends the calling thread's last line, if it was left open. */
    static void endLines() {
        System.out.flush();
        System.err.flush();
    }

    @Override
    public void flush() {
        if (pending.get().size() > 0)
            write('\n');
    }
}
