package shufflescope;

import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** A task's comparators, as the engine calls them. */
@SuppressWarnings("rawtypes")
final class Comparing {
    /**
     * Added to the sign (-1, 0 or 1) of a single comparison, so that the result is never 0. A call
     * that threw gives the engine 0, so the engine need not ask Java about an exception after every
     * call.
     */
    private static final int OFFSET = 2;
    private static final int MOST_BYTES_AS_OBJECTS = 48 << 20;

    /**
     * A comparator. If it is Hadoop's usual kind, which reads both keys into objects and compares
     * the objects, this also holds two key objects to read into.
     */
    private static final class Order {
        final RawComparator comparator;
        WritableComparator ofObjects;
        WritableComparable first;
        WritableComparable second;

        Order(RawComparator comparator) {
            this.comparator = comparator;
        }

        /**
         * Arranges to compare key objects directly, if the comparator allows that. Call this only
         * after the comparator's first ordinary comparison, so that a comparator without key
         * objects fails just as it does in Hadoop.
         */
        void takeShortCut() throws NoSuchMethodException {
            Class<?>[] ofBytes = {
                byte[].class, int.class, int.class, byte[].class, int.class, int.class};
            if (comparator.getClass().getMethod("compare", ofBytes).getDeclaringClass()
                != WritableComparator.class)
                return;
            ofObjects = (WritableComparator) comparator;
            first = ofObjects.newKey();
            second = ofObjects.newKey();
        }
    }

    private final Engine engine;
    private final JobConf conf;
    private final Incoming two;
    private final WritableComparable[] fetched = new WritableComparable[256];
    private final Order[] orders = new Order[3];
    /**
     * A spill's keys as objects. If this is null, the keys are in `bytes` instead, where key n lies
     * from `ends[n]` to `ends[n + 1]`.
     */
    private WritableComparable[] keys;
    private byte[] bytes;
    private int[] ends;

    Comparing(Engine engine, JobConf conf) {
        this.engine = engine;
        this.conf = conf;
        two = new Incoming(engine);
    }

    /**
     * `which` is 0 for the sort comparator, 1 for the grouping comparator and 2 for the
     * combiner's.
     */
    int compare(int which, int firstSize, int secondSize)
        throws IOException, NoSuchMethodException {
        two.fetch(firstSize, secondSize);
        Order order = orders[which];
        if (order != null && order.ofObjects != null) {
            two.readKey(order.first);
            two.readValue(order.second);
            return OFFSET + Integer.signum(order.ofObjects.compare(order.first, order.second));
        }
        boolean isNew = order == null;
        if (isNew)
            order = new Order(which == 0 ? conf.getOutputKeyComparator()
                    : which == 1         ? conf.getOutputValueGroupingComparator()
                                         : conf.getCombinerKeyGroupingComparator());
        int sign = Integer.signum(
            order.comparator.compare(two.bytes, 0, firstSize, two.bytes, firstSize, secondSize));
        if (isNew)
            (orders[which] = order).takeShortCut();
        return OFFSET + sign;
    }

    /**
     * Takes all keys of a spill and, if possible, reads each into an object once. (Hadoop reads
     * both keys anew for every comparison.) The sort comparator must have been used before this
     * call. Pass null to release the keys.
     */
    void loadKeys(byte[] allBytes, int[] allEnds) throws IOException {
        keys = null;
        bytes = allBytes;
        ends = allEnds;
        if (bytes == null || orders[0].ofObjects == null || bytes.length > MOST_BYTES_AS_OBJECTS)
            return;
        WritableComparable model = orders[0].first;
        Incoming all = new Incoming(engine);
        all.bytes = bytes;
        keys = new WritableComparable[ends.length - 1];
        for (int at = 0; at < keys.length; at++) {
            keys[at] = ReflectionUtils.newInstance(
                model.getClass(), model instanceof Configurable ? conf : null);
            all.read(keys[at], ends[at], ends[at + 1]);
        }
        bytes = null;
    }

    int compareKeys(int a, int b) {
        return OFFSET
            + Integer.signum(keys != null
                    ? orders[0].ofObjects.compare(keys[a], keys[b])
                    : orders[0].comparator.compare(bytes, ends[a], ends[a + 1] - ends[a], bytes,
                          ends[b], ends[b + 1] - ends[b]));
    }

    void compareAll(int[] numbers, int count, int pivot, boolean pivotFirst) {
        // Fetching the keys in a separate loop first lets the processor wait for several of them to
        // arrive from memory at the same time.
        for (int at = 0; keys != null && at < count; at++)
            fetched[at % fetched.length] = keys[numbers[at]];
        for (int at = 0; at < count; at++)
            numbers[at] =
                (pivotFirst ? compareKeys(pivot, numbers[at]) : compareKeys(numbers[at], pivot))
                - OFFSET;
    }
}
