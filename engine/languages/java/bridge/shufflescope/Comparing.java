package shufflescope;

import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** A task's two comparators, as the engine calls them. */
@SuppressWarnings("rawtypes")
final class Comparing {
    /** Added to a single sign, so that only a call that threw gives 0. That spares a question. */
    private static final int OFFSET = 2;
    private static final int MOST_BYTES_AS_OBJECTS = 48 << 20;

    /** A comparator and, if it is Hadoop's usual kind that reads two objects, two to read into. */
    private static final class Order {
        final RawComparator comparator;
        WritableComparator ofObjects;
        WritableComparable first;
        WritableComparable second;

        Order(RawComparator comparator) {
            this.comparator = comparator;
        }

        /** Only after its own first comparison: one without key objects must fail as in Hadoop. */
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
    private final Order[] orders = new Order[2];
    /** A spill's keys: as objects, or else key n lies from `ends[n]` to `ends[n + 1]`. */
    private WritableComparable[] keys;
    private byte[] bytes;
    private int[] ends;

    Comparing(Engine engine, JobConf conf) {
        this.engine = engine;
        this.conf = conf;
        two = new Incoming(engine);
    }

    /** `which` is 0 for the sort comparator and 1 for the grouping comparator. */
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
                                         : conf.getOutputValueGroupingComparator());
        int sign = Integer.signum(
            order.comparator.compare(two.bytes, 0, firstSize, two.bytes, firstSize, secondSize));
        if (isNew)
            (orders[which] = order).takeShortCut();
        return OFFSET + sign;
    }

    /**
     * Hadoop reads both keys anew for each comparison; once is enough. Requires that the sort
     * comparator has been used. Null lets the keys go.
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
        // Fetched in a loop of their own, the keys' waits for memory overlap.
        for (int at = 0; keys != null && at < count; at++)
            fetched[at % fetched.length] = keys[numbers[at]];
        for (int at = 0; at < count; at++)
            numbers[at] =
                (pivotFirst ? compareKeys(pivot, numbers[at]) : compareKeys(numbers[at], pivot))
                - OFFSET;
    }
}
