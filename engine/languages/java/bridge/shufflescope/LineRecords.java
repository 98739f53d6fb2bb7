package shufflescope;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Gives a mapper the lines that the engine reads. Each line is read into the same key object and
 * the same value object.
 */
final class LineRecords extends RecordReader<Writable, Text> {
    private final Task task;
    private final Incoming incoming;
    private Writable key;
    private Text value;
    private int range = -1;

    LineRecords(Task task) {
        this.task = task;
        incoming = new Incoming(task.engine);
        makeObjects();
    }

    private void makeObjects() {
        key = (Writable) ReflectionUtils.newInstance(task.types.input[0], null);
        value = new Text();
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) {}

    @Override
    public boolean nextKeyValue() throws IOException {
        synchronized (task.engine) {
            if (!incoming.next(Engine.RECORD))
                return false;
            if (task.freshObjects)
                makeObjects();
            incoming.readKey(key);
            incoming.readValue(value);
            if (task.split instanceof CombineFileSplit
                && range != (range = Engine.range(task.engine.handle)))
                task.conf.set(MRJobConfig.MAP_INPUT_FILE,
                    ((CombineFileSplit) task.split).getPath(range).toString());
            return true;
        }
    }

    @Override
    public Writable getCurrentKey() {
        return key;
    }

    @Override
    public Text getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() {
        return 0;
    }

    @Override
    public void close() {}
}
