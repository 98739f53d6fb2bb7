package shufflescope;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Turns splits of either API to and from rows of start, length and path, with tabs between. */
final class Ranges {
    private Ranges() {}

    static long lengthOf(Object split) {
        try {
            return split instanceof InputSplit
                ? ((InputSplit) split).getLength()
                : ((org.apache.hadoop.mapred.InputSplit) split).getLength();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** A split that is of no file has no path. */
    static List<String> rowsOf(Object split, Scratch scratch) throws ReflectiveOperationException {
        if (split.getClass().getName().endsWith(".TaggedInputSplit")) {
            Method inner = split.getClass().getMethod("getInputSplit");
            inner.setAccessible(true);
            return rowsOf(inner.invoke(split), scratch);
        }
        List<String> rows = new ArrayList<>();
        if (split instanceof CombineFileSplit) {
            CombineFileSplit all = (CombineFileSplit) split;
            for (int at = 0; at < all.getNumPaths(); at++)
                rows.add(all.getOffset(at) + "\t" + all.getLength(at) + "\t"
                    + scratch.fileOf(all.getPath(at)));
        } else if (split instanceof FileSplit) {
            FileSplit file = (FileSplit) split;
            rows.add(
                file.getStart() + "\t" + file.getLength() + "\t" + scratch.fileOf(file.getPath()));
        } else if (split instanceof org.apache.hadoop.mapred.FileSplit) {
            org.apache.hadoop.mapred.FileSplit file = (org.apache.hadoop.mapred.FileSplit) split;
            rows.add(
                file.getStart() + "\t" + file.getLength() + "\t" + scratch.fileOf(file.getPath()));
        } else {
            rows.add("0\t" + lengthOf(split) + "\t");
        }
        return rows;
    }

    static CombineFileSplit splitOf(List<String> rows, Scratch scratch) {
        Path[] paths = new Path[rows.size()];
        long[] starts = new long[paths.length];
        long[] lengths = new long[paths.length];
        for (int at = 0; at < paths.length; at++) {
            String[] cells = rows.get(at).split("\t", 3);
            starts[at] = Long.parseLong(cells[0]);
            lengths[at] = Long.parseLong(cells[1]);
            paths[at] = new Path("file", null, scratch.plain(new Path(null, null, cells[2])));
        }
        return new CombineFileSplit(paths, starts, lengths, new String[0]);
    }
}
