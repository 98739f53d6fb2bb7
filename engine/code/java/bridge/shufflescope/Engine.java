package shufflescope;

/** One task attempt's calls into the engine. java_task.cpp has the other side of each. */
final class Engine {
    /** What `next` moves to. */
    static final int RECORD = 0, GROUP = 1, VALUE = 2, SAME = 3;
    /** What the number that goes with a written pair is. */
    static final int NOTHING = 0, PARTITION = 1, HASH = 2;

    /** 0 once the attempt has ended; the engine then throws {@link Stop}. */
    long handle;

    Engine(long handle) {
        this.handle = handle;
    }

    void log(String line) {
        log(handle, line);
    }

    /**
     * Returns -1 at the end. Otherwise the key's size is in bits 31 to 61 and the value's below,
     * and bit 62 says whether the group has more values. The pair is copied if it fits.
     */
    static native long next(long handle, int what, byte[] into);

    /** Copies the pair, or the two keys to compare, that the engine last offered. */
    static native void copy(long handle, byte[] into);

    /** Bits 0 and 1 of `foreign` say that the key or the value is not of the expected class. */
    static native void read(long handle, byte[] pair, int keySize, int size, int foreign, float done);

    static native void write(long handle, byte[] pair, int keySize, int size, int foreign, int meaning, int number);

    static native void endOfInput(long handle);

    static native void pairWritten(long handle);

    static native int range(long handle);

    static native int createFile(long handle, String name);

    static native void writeFile(long handle, int file, byte[] bytes, int size);

    /** An empty group is that of Hadoop's own counters. */
    static native int counterSlot(long handle, String group, String name);

    static native long count(long handle, int slot, long amount);

    static native void progress(long handle);

    static native void iteratedTwice(long handle);

    private static native void log(long handle, String line);
}
