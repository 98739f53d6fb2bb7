package shufflescope;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/**
 * Finds the static fields through which a job's driver and tasks could affect each other, such as a
 * `static int total` that every mapper adds to. When in doubt, a field is among them.
 */
final class SharedState {
    private SharedState() {}

    /**
     * Returns what to say if the sharing changes the job's result, or null if nothing is shared.
     */
    static Mistake in(Program program, Configuration conf) throws IOException {
        List<String> named = new ArrayList<>();
        conf.forEach(setting -> named.addAll(Arrays.asList(setting.getValue().split("[,;]"))));
        try {
            Map<Class<?>, Set<String>> used = program.membersUsedFrom(named);
            List<Field> fields = new ArrayList<>();
            for (Class<?> type : used.keySet()) {
                for (Field field : type.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) && mayChange(field, used.values()))
                        fields.add(field);
                }
            }
            if (!fields.isEmpty())
                return naming(fields, used.values(), program);
            if (program.anyUses("java/lang/System\\.setProperty")
                && used.values().stream().anyMatch(members
                    -> has(members,
                        "System\\.getProperty|Integer\\.getInteger|Long\\.getLong|Boolean\\."
                            + "getBoolean")))
                return new Mistake("shared fields", "System.setProperty");
            return program.anyUses(Registrations.DEFINE) ? new Mistake("shared comparator") : null;
        } catch (ClassNotFoundException | LinkageError e) {
            return new Mistake("shared fields", "…");
        }
    }

    /** The likeliest to matter are the fields that several classes use. */
    private static Mistake naming(
        List<Field> fields, Collection<Set<String>> users, Program program) {
        Predicate<Field> isPassedOn =
            field -> users.stream().filter(members -> uses(members, field)).count() > 1;
        if (fields.stream().anyMatch(isPassedOn))
            fields.removeIf(isPassedOn.negate());
        fields.sort(Comparator.comparing(SharedState::nameOf));
        return new Mistake(
            "shared fields", fields.stream().limit(4).map(SharedState::nameOf).toArray())
            .at(program.lineOf(fields.get(0)));
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    private static boolean uses(Set<String> members, Field field) {
        return has(members, "[^.]*\\." + Pattern.quote(field.getName()));
    }

    private static boolean mayChange(Field field, Collection<Set<String>> users) {
        Class<?> type = field.getType();
        if (!Modifier.isFinal(field.getModifiers()))
            return true;
        if (field.isSynthetic() || type.isPrimitive()
            || type == String.class || type == Pattern.class)
            return false;
        if (type.isEnum()) // It may be a singleton.
            return field.isEnumConstant()
                && Arrays.stream(type.getDeclaredFields())
                       .anyMatch(each
                           -> !Modifier.isStatic(each.getModifiers())
                               && !(Modifier.isFinal(each.getModifiers())
                                   && (each.getType().isPrimitive()
                                       || each.getType() == String.class)));
        // A final field of one of Hadoop's own types counts as changing only if a class that uses
        // the field also calls a method such as `set` on that type. For example, word count's
        // `static final IntWritable one` is never set, so it is safe.
        return !Shape.BUILT_IN.contains(type)
            || users.stream().anyMatch(members
                -> uses(members, field)
                    && has(members, type.getSimpleName() + "\\.(set|append|clear|readFields)"));
    }

    private static boolean has(Set<String> members, String pattern) {
        return members.stream().anyMatch(Pattern.compile("(^|/)(" + pattern + ")$").asPredicate());
    }
}
