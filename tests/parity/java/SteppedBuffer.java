import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.*;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.util.*;

/**
 * Hadoop's own map buffer, at any size, noting the records in each spill. Its spill thread is held
 * to ShuffleScope's logical clock, which is one of the timings that it could have by itself.
 */
public class SteppedBuffer<K, V> extends MapTask.MapOutputBuffer<K, V> implements IndexedSorter {
  /** By map. */
  static final Map<Integer, List<Integer>> SPILLS = new ConcurrentSkipListMap<>();

  private final Fields own = new Fields(MapTask.MapOutputBuffer.class, this);
  private final List<Integer> spills = Collections.synchronizedList(new ArrayList<>());
  private final Thread mapThread = Thread.currentThread();
  private volatile int writesLeft;
  private volatile boolean held;

  @Override
  public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
    super.init(context);
    SPILLS.put(context.getMapTask().getTaskID().getTaskID().getId(), spills);
    own.set("sorter", this);
    int size = context.getJobConf().getInt("shufflescope.sort.bytes", 0) / 16 * 16;
    if (size == 0) return;
    byte[] buffer = new byte[size];
    IntBuffer index = ByteBuffer.wrap(buffer).order(ByteOrder.nativeOrder()).asIntBuffer();
    own.set("kvbuffer", buffer);
    own.set("kvmeta", index);
    own.set("bufvoid", size);
    own.set("maxRec", size / 16);
    for (String name : List.of("kvindex", "kvstart", "kvend")) own.set(name, (size - 16) / 4);
    float percent = context.getJobConf().getFloat("mapreduce.map.sort.spill.percent", 0.8f);
    for (String name : List.of("softLimit", "bufferRemaining")) own.set(name, (int) (size * percent));
  }

  @Override
  public synchronized void collect(K key, V value, int partition) throws IOException {
    // Hadoop would let this record's index entry overwrite locked data, unless the spill ends first.
    int size = own.<byte[]>get("kvbuffer").length;
    if (Math.floorMod(own.<Integer>get("bufend") - 4 * own.<Integer>get("kvindex") - 1, size) < 16) endSpill();
    super.collect(key, value, partition);
    if (own.<Integer>get("numSpills") > spills.size()) spills.add(1); // Too large for the buffer.
    if (!own.<Boolean>get("spillInProgress")) return;
    while (!held) Thread.yield();
    if (--writesLeft <= 0) endSpill();
  }

  private void endSpill() {
    writesLeft = 0;
    while (own.<Boolean>get("spillInProgress")) Thread.yield();
  }

  @Override
  public void sort(IndexedSortable items, int from, int to, Progressable progress) {
    spills.add(to - from);
    // With its equator one past the last byte, Hadoop loops for ever. Byte 0 is the same place.
    if (own.<Integer>get("equator") == own.<byte[]>get("kvbuffer").length) own.set("equator", 0);
    if (Thread.currentThread() != mapThread) {
      writesLeft = (to - from + 7) / 8;
      held = true;
      while (writesLeft > 0 && !mapIsWaiting()) Thread.yield();
    }
    new QuickSort().sort(items, from, to, progress);
    held = false;
  }

  @Override
  public void sort(IndexedSortable items, int from, int to) {
    sort(items, from, to, null);
  }

  private boolean mapIsWaiting() {
    ReentrantLock lock = own.get("spillLock");
    lock.lock();
    try {
      return lock.hasWaiters(own.<Condition>get("spillDone"));
    } finally {
      lock.unlock();
    }
  }
}
