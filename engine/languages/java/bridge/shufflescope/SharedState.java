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

/** Whether tasks that ran at once could meet in a static field. When in doubt, they could. */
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
        // Word count's `one` is static, and nobody sets it.
        return !Shape.BUILT_IN.contains(type)
            || users.stream().anyMatch(members
                -> has(members, "[^.]*\\." + Pattern.quote(field.getName()))
                    && has(members, type.getSimpleName() + "\\.(set|append|clear|readFields)"));
    }

    private static boolean has(Set<String> members, String pattern) {
        return members.stream().anyMatch(Pattern.compile("(^|/)" + pattern + "$").asPredicate());
    }
}
