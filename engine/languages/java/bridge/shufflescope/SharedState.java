package shufflescope;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/**
 * Decides whether a job's tasks could affect each other through a static field if they ran at the
 * same time, for example through a `static int total` that every mapper adds to. When in doubt, the
 * answer is yes.
 */
final class SharedState {
    private SharedState() {}

    static boolean isIn(Program program, Configuration conf) throws IOException {
        List<String> named = new ArrayList<>();
        conf.forEach(setting -> named.addAll(Arrays.asList(setting.getValue().split("[,;]"))));
        try {
            Map<Class<?>, Set<String>> used = program.membersUsedFrom(named);
            for (Class<?> type : used.keySet()) {
                for (Field field : type.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) && mayChange(field, used.values()))
                        return true;
                }
            }
            return used.values().stream().anyMatch(
                members -> has(members, "WritableComparator\\.define"));
        } catch (ClassNotFoundException | LinkageError e) {
            return true;
        }
    }

    private static boolean mayChange(Field field, Collection<Set<String>> users) {
        Class<?> type = field.getType();
        if (!Modifier.isFinal(field.getModifiers()))
            return true;
        if (field.isSynthetic() || type.isPrimitive() || type.isEnum()
            || type == String.class || type == Pattern.class)
            return false;
        // A final field of one of Hadoop's own types counts as changing only if a class that uses
        // the field also calls a method such as `set` on that type. For example, word count's
        // `static final IntWritable one` is never set, so it is safe.
        return !Shape.BUILT_IN.contains(type)
            || users.stream().anyMatch(members
                -> has(members, "[^.]*\\." + Pattern.quote(field.getName()))
                    && has(members, type.getSimpleName() + "\\.(set|append|clear|readFields)"));
    }

    private static boolean has(Set<String> members, String pattern) {
        return members.stream().anyMatch(Pattern.compile("(^|/)" + pattern + "$").asPredicate());
    }
}
