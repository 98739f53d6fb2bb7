package shufflescope;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.hadoop.io.Writable;

/**
 * Bytes for the engine, gathered without the lock that Hadoop's own buffers take for each write.
 */
class Outgoing extends OutputStream {
    byte[] bytes = new byte[256];
    int size;
    /**
     * The key size and the `foreign` bits (see {@link Engine#read}) of the pair last given to
     * `set`.
     */
    int keySize;
    int foreign;
    private final DataOutputStream data = new DataOutputStream(this) {
        @Override
        public void write(byte[] piece, int start, int count) throws IOException {
            out.write(piece, start, count);
        }
    };

    /** Serializes a pair into `bytes`. A key or value that is not a Writable adds no bytes. */
    final void set(Object key, Object value, Class<?>[] expected) throws IOException {
        size = 0;
        if (key instanceof Writable)
            ((Writable) key).write(data);
        keySize = size;
        if (value instanceof Writable)
            ((Writable) value).write(data);
        foreign = (isOf(key, expected[0]) ? 0 : 1) | (isOf(value, expected[1]) ? 0 : 2);
    }

    final void putIn(Engine engine) {
        engine.window(size).put(bytes, 0, size);
    }

    private static boolean isOf(Object object, Class<?> type) {
        return object != null && object.getClass() == type;
    }

    @Override
    public void write(int next) throws IOException {
        makeRoom(1);
        bytes[size++] = (byte) next;
    }

    @Override
    public void write(byte[] piece, int start, int count) throws IOException {
        makeRoom(count);
        System.arraycopy(piece, start, bytes, size, count);
        size += count;
    }

    void makeRoom(int count) throws IOException {
        if (size + count > bytes.length)
            bytes = Arrays.copyOf(bytes, 2 * size + count);
    }
}
