package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Iterates over the engine's groups and their values. As in Hadoop, there is only one key object
 * and one value object, and each record is read into those two.
 */
final class Groups implements Iterable<Object>, ReduceContext.ValueIterator<Object> {
    Writable key;
    Writable value;
    private final Task task;
    private final Incoming incoming;
    /**
     * Whether each value's key is read too. In the old API it is not, so the key stays that of the
     * group's first record.
     */
    private final boolean refillsKey;
    /** Null unless the reducer has used marks in this group. */
    private Marks marks;
    private boolean atFirst;
    private boolean usedUp;
    private boolean startedAgain;

    Groups(Task task, boolean refillsKey) {
        this.task = task;
        this.refillsKey = refillsKey;
        incoming = new Incoming(task.engine);
    }

    private Writable newObject(int side) {
        return (Writable) ReflectionUtils.newInstance(task.types.mapOutput[side], task.conf);
    }

    boolean nextGroup() throws IOException {
        usedUp = startedAgain = false;
        marks = null;
        boolean found = incoming.next(Engine.GROUP);
        // After the last group, `key` and `value` hold the last record, even if the reducer never
        // iterated as far as that record.
        if (found || key != null && incoming.next(Engine.SAME)) {
            if (key == null || task.freshObjects) {
                key = newObject(0);
                value = newObject(1);
            }
            incoming.readKey(key);
            incoming.readValue(value);
        }
        atFirst = found;
        return found;
    }

    @Override
    public Iterator<Object> iterator() {
        startedAgain = usedUp;
        return this;
    }

    @Override
    public boolean hasNext() {
        // A second pass over the values is reported here and not in iterator(), because Hadoop's
        // Reducer.run calls iterator() after every reduce(), though it never calls hasNext().
        if (startedAgain) {
            synchronized (task.engine) {
                Engine.iteratedTwice(task.engine.handle);
            }
        }
        usedUp = !incoming.groupHasMore && (marks == null || !marks.hasNext());
        return !usedUp;
    }

    @Override
    public Object next() {
        try {
            if (marks != null && marks.hasNext()) {
                value.readFields(new DataInputStream(new ByteArrayInputStream(marks.next())));
                return value;
            }
            if (!incoming.groupHasMore || !incoming.next(Engine.VALUE))
                throw new NoSuchElementException("iterate past last value");
            if (!atFirst) {
                if (refillsKey)
                    incoming.readKey(key);
                if (task.freshObjects)
                    value = newObject(1);
                incoming.readValue(value);
                if (marks != null)
                    marks.add(incoming.copyOfValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException("next value iterator failed", e);
        }
        atFirst = false;
        return value;
    }

    private Marks marks() {
        return marks != null ? marks : (marks = new Marks());
    }

    @Override
    public void mark() {
        marks().mark(incoming.copyOfValue());
    }

    @Override
    public void reset() throws IOException {
        marks().reset();
        usedUp = startedAgain = false;
    }

    @Override
    public void clearMark() {
        marks().clear();
    }

    @Override
    public void resetBackupStore() {}
}
