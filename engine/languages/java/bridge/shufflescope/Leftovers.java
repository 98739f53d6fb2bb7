package shufflescope;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Decides whether this virtual machine may run another job. Starting a new machine takes a second,
 * so we keep this one if everything that the job's classes use is known to leave nothing behind.
 * When in doubt, we do not keep it.
 */
final class Leftovers {
    private static final Pattern HARMLESS = Pattern.compile(String.join("|", "\\[.*",
        "java/(io|math|text|time(/\\w+)?|nio(/charset|/file)?)/[\\w$]+\\..*",
        "java/util(/function|/regex|/stream|/concurrent/atomic)?/"
            + "(?!Timer|ServiceLoader)[\\w$]+\\..*",
        "java/util/concurrent/(Concurrent\\w+|ThreadLocalRandom|TimeUnit)\\..*",
        "java/lang/(?!(Class|ClassLoader|Module|Process\\w*|Runtime|System|Thread|ThreadGroup)\\.)"
            + "\\w+\\..*",
        "java/lang/Class\\.(get(Simple|Canonical)?Name|desiredAssertionStatus|isInstance)",
        "java/lang/System\\.(in|out|err|exit|gc|load|arraycopy|currentTimeMillis|nanoTime"
            + "|identityHashCode|lineSeparator|getenv|[gs]etProperty)",
        "java/lang/Thread\\.sleep",
        "java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)\\..*",
        "java/net/(URI|URLDecoder|URLEncoder)\\..*",
        "org/apache/hadoop/(conf|fs|io|mapred|mapreduce|filecache)/(?!WritableName|.*/Limits\\.).*",
        "org/apache/hadoop/util/(GenericOptionsParser|LineReader|StringUtils|ToolRunner)\\..*",
        "org/apache/(hadoop/shaded/org/apache/)?commons/lang3?/(\\w+Utils|math/\\w+)\\..*",
        "org/apache/commons/beanutils/BeanUtils\\.copyProperties",
        "org/(slf4j|apache/log4j|apache/commons/logging)/\\w+\\."
            + "(getLog(ger)?|trace|debug|info|warn|error|fatal|is\\w+Enabled)"));
    /**
     * Static methods of the HARMLESS classes that do change state that all jobs share. They are
     * matched by name alone, because they can also be called through a subclass.
     */
    private static final Pattern LASTING = Pattern.compile(".*\\.(setDefault|registerProvider"
        + "|addDefaultResource|addDeprecations?|setRestrictSystemPropertiesDefault|setFactory)");

    private static volatile boolean expected;

    private Leftovers() {}

    static void expect() {
        expected = true;
    }

    /** Call it for each class that a job loads. */
    static void examine(ClassFile file, Loader loader) {
        if (file.mentions("finalize")) // A finalizer could run during a later job.
            expect();
        for (String member : file.members()) {
            String owner = member.substring(0, member.indexOf('.')).replace('/', '.');
            if (member.endsWith(".define"))
                Registrations.remember();
            if (LASTING.matcher(member).matches()
                || !HARMLESS.matcher(member).matches() && !loader.owns(owner))
                expect();
        }
    }

    /** Makes Hadoop let go of the job's classes. Returns whether nothing of the job is left. */
    static boolean clear() throws IOException {
        Thread.currentThread().setContextClassLoader(Leftovers.class.getClassLoader());
        FileSystem.closeAll();
        staticMap(ReflectionUtils.class, "CONSTRUCTOR_CACHE").clear();
        Registrations.restore();
        if (!expected && isHeapCrowded())
            System.gc();
        return !expected && !isHeapCrowded();
    }

    private static boolean isHeapCrowded() {
        Runtime heap = Runtime.getRuntime();
        return heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / 4;
    }

    @SuppressWarnings("unchecked")
    static Map<Object, Object> staticMap(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return (Map<Object, Object>) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
