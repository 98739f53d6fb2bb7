package shufflescope;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.Writable;

/** Bytes from the engine. Hadoop's own buffers take a lock for each read, which this spares. */
final class Incoming extends InputStream {
    byte[] bytes = new byte[256];
    boolean groupHasMore;
    private final Engine engine;
    private final DataInputStream data = new DataInputStream(this);
    private int keySize;
    private int size;
    private int position;
    private int end;

    Incoming(Engine engine) {
        this.engine = engine;
    }

    /** `what` is as for {@link Engine#next}. */
    boolean next(int what) {
        long sizes = Engine.next(engine.handle, what, bytes);
        if (sizes < 0)
            return false;
        groupHasMore = sizes >>> 62 != 0;
        keySize = (int) (sizes >>> 31) & Integer.MAX_VALUE;
        size = keySize + ((int) sizes & Integer.MAX_VALUE);
        if (size > bytes.length)
            fetch(size);
        return true;
    }

    void fetch(int wanted) {
        if (wanted > bytes.length)
            bytes = new byte[wanted + wanted / 4];
        Engine.copy(engine.handle, bytes);
    }

    void readKey(Writable key) throws IOException {
        position = 0;
        end = keySize;
        key.readFields(data);
    }

    void readValue(Writable value) throws IOException {
        position = keySize;
        end = size;
        value.readFields(data);
    }

    @Override
    public int read() {
        return position < end ? bytes[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int start, int wanted) {
        if (position == end)
            return -1;
        int count = Math.min(wanted, end - position);
        System.arraycopy(bytes, position, into, start, count);
        position += count;
        return count;
    }
}
