package shufflescope;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;

/** The engine's groups, read into one key and one value that are refilled, as Hadoop's are. */
final class Groups implements Iterable<Object>, Iterator<Object> {
    Writable key;
    Writable value;
    private final Task task;
    private final Incoming incoming;
    /** In the old API, the key stays the group's first. */
    private final boolean refillsKey;
    private boolean atFirst;
    private boolean usedUp;
    private boolean startedAgain;

    Groups(Task task, boolean refillsKey) {
        this.task = task;
        this.refillsKey = refillsKey;
        incoming = new Incoming(task.engine);
    }

    boolean nextGroup() throws IOException {
        usedUp = startedAgain = false;
        boolean found = incoming.next(Engine.GROUP);
        // At the end the two objects hold the last record, whether or not it was asked for.
        if (found || key != null && incoming.next(Engine.SAME)) {
            if (key == null) {
                key =
                    (Writable) ReflectionUtils.newInstance(task.job.types.mapOutput[0], task.conf);
                value =
                    (Writable) ReflectionUtils.newInstance(task.job.types.mapOutput[1], task.conf);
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
        // Reducer.run itself takes an iterator after each call, but asks it nothing.
        if (startedAgain)
            Engine.iteratedTwice(task.engine.handle);
        usedUp = !incoming.groupHasMore;
        return !usedUp;
    }

    @Override
    public Object next() {
        if (!incoming.groupHasMore || !incoming.next(Engine.VALUE))
            throw new NoSuchElementException("iterate past last value");
        try {
            if (!atFirst && refillsKey)
                incoming.readKey(key);
            if (!atFirst)
                incoming.readValue(value);
        } catch (IOException e) {
            throw new UncheckedIOException("next value iterator failed", e);
        }
        atFirst = false;
        return value;
    }
}
