package shufflescope;

import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;

/** A task's two comparators, as the engine calls them. */
@SuppressWarnings("rawtypes")
final class Comparing {
    private static final int MOST_BYTES_AS_OBJECTS = 48 << 20;

    private final Engine engine;
    private final JobConf conf;
    private final Incoming two;
    private final RawComparator[] comparators = new RawComparator[2];
    /** A spill's keys: key n lies from `ends[n]` to `ends[n + 1]`, and may be an object too. */
    private byte[] bytes;
    private int[] ends;
    private WritableComparable[] keys;

    Comparing(Engine engine, JobConf conf) {
        this.engine = engine;
        this.conf = conf;
        two = new Incoming(engine);
    }

    /** `which` is 0 for the sort comparator and 1 for the grouping comparator. */
    private RawComparator comparator(int which) {
        if (comparators[which] == null)
            comparators[which] = which == 0 ? conf.getOutputKeyComparator()
                                            : conf.getOutputValueGroupingComparator();
        return comparators[which];
    }

    int compare(int which, int firstSize, int secondSize) {
        two.fetch(firstSize, secondSize);
        return Integer.signum(
            comparator(which).compare(two.bytes, 0, firstSize, two.bytes, firstSize, secondSize));
    }

    /** Hadoop's usual comparator reads both keys anew for each comparison. Once is enough. */
    void loadKeys(byte[] allBytes, int[] allEnds) throws IOException, NoSuchMethodException {
        bytes = allBytes;
        ends = allEnds;
        keys = null;
        Class<?> reader = comparator(0)
                              .getClass()
                              .getMethod("compare", byte[].class, int.class, int.class,
                                  byte[].class, int.class, int.class)
                              .getDeclaringClass();
        if (reader != WritableComparator.class || bytes.length > MOST_BYTES_AS_OBJECTS)
            return;
        compareKeys(0, 0); // One that asked for no key objects must fail as it does in Hadoop.
        Incoming all = new Incoming(engine);
        all.bytes = bytes;
        keys = new WritableComparable[ends.length - 1];
        for (int at = 0; at < keys.length; at++) {
            keys[at] = ((WritableComparator) comparator(0)).newKey();
            all.read(keys[at], ends[at], ends[at + 1]);
        }
    }

    int compareKeys(int a, int b) {
        return Integer.signum(keys != null
                ? ((WritableComparator) comparators[0]).compare(keys[a], keys[b])
                : comparator(0).compare(
                    bytes, ends[a], ends[a + 1] - ends[a], bytes, ends[b], ends[b + 1] - ends[b]));
    }

    void compareAll(int[] numbers, int count, int pivot, boolean pivotFirst) {
        for (int at = 0; at < count; at++)
            numbers[at] =
                pivotFirst ? compareKeys(pivot, numbers[at]) : compareKeys(numbers[at], pivot);
    }
}
