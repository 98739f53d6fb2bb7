package shufflescope;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** One task attempt's calls into the engine. java_task.cpp has the other side of each. */
final class Engine {
    /** What `next` moves to. */
    static final int RECORD = 0, GROUP = 1, VALUE = 2, SAME = 3;
    /** What the number that goes with a written pair is. */
    static final int NOTHING = 0, PARTITION = 1, HASH = 2;

    /** 0 once the attempt has ended; every call then throws. */
    long handle;
    private ByteBuffer window;

    Engine(long handle) {
        this.handle = handle;
    }

    /**
     * Memory that both sides can reach, with room for so many bytes from its start. Records cross
     * in it, since JNI's own copying of arrays costs more than the rest of their way.
     */
    ByteBuffer window(int size) {
        if (window == null || size > window.capacity() || handle == 0)
            window = windowOf(handle, size);
        ((Buffer) window).clear();
        return window;
    }

    void log(String line) {
        log(handle, line);
    }

    /**
     * Returns -1 at the end. Otherwise the key's size is in bits 31 to 61 and the value's below,
     * and bit 62 says whether the group has more values. The pair is in the window.
     */
    static native long next(long handle, int what);

    private static native ByteBuffer windowOf(long handle, int size);

    /** Bits 0 and 1 of `foreign` say that the key or the value is not of the expected class. */
    static native void read(long handle, int keySize, int size, int foreign, float done);

    static native void write(
        long handle, int keySize, int size, int foreign, int meaning, int number);

    static native void endOfInput(long handle);

    static native void pairWritten(long handle);

    static native int range(long handle);

    static native int createFile(long handle, String name);

    static native void writeFile(long handle, int file, int size);

    /** An empty group is that of Hadoop's own counters. */
    static native int counterSlot(long handle, String group, String name);

    static native long count(long handle, int slot, long amount);

    static native void progress(long handle);

    static native void iteratedTwice(long handle);

    private static native void log(long handle, String line);
}
