package shufflescope;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Looks for the mistakes in a job's classes that neither the compiler nor Hadoop reports. */
final class Checks {
    final List<Mistake> warnings = new ArrayList<>();
    private final Program program;
    private final Set<Class<?>> checked = new HashSet<>();

    Checks(Program program) {
        this.program = program;
    }

    /**
     * Whether a mapper or reducer class overrides Hadoop's method of this name. A bridge method,
     * which the compiler generates for a generic override, counts. So does overriding `run`.
     */
    static boolean overrides(Class<?> stage, String name) {
        Class<?> base = Mapper.class.isAssignableFrom(stage) ? Mapper.class : Reducer.class;
        if (!base.isAssignableFrom(stage))
            return true; // The old API has interfaces, which the compiler checks.
        Method inherited = Arrays.stream(base.getDeclaredMethods())
                               .filter(method -> method.getName().equals(name))
                               .findFirst()
                               .get();
        for (Class<?> type = stage; type != base; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("run")
                    || method.getName().equals(name)
                        && Arrays.equals(method.getParameterTypes(), inherited.getParameterTypes()))
                    return true;
            }
        }
        return false;
    }

    void checkOverrides(Class<?> type) {
        if (!checked.add(type))
            return;
        if (Mapper.class.isAssignableFrom(type) || Reducer.class.isAssignableFrom(type)) {
            checkLookalikes(type, Mapper.class.isAssignableFrom(type) ? "map" : "reduce");
            checkLookalikes(type, "setup");
            checkLookalikes(type, "cleanup");
        } else if (WritableComparator.class.isAssignableFrom(type)) {
            checkComparator(type);
        }
    }

    /**
     * Warns of a method that was probably meant to override Hadoop's method `name` but does not,
     * such as `Map` or `mapper` in place of `map`, or a `map` with the wrong parameter types.
     */
    private void checkLookalikes(Class<?> type, String name) {
        for (Method method : overrides(type, name) ? new Method[0] : type.getDeclaredMethods()) {
            if (method.getName().toLowerCase().startsWith(name.substring(0, 3))
                && method.getParameterCount() >= (name.matches("map|reduce") ? 2 : 0)
                && (name.matches("map|reduce") || method.getName().equalsIgnoreCase(name))
                && !method.isSynthetic()) {
                warnings.add(
                    new Mistake("overrides nothing", type.getSimpleName(), method.getName(), name)
                        .at(program.linesOf(type, method.getName())[0]));
                return;
            }
        }
    }

    /**
     * Warns of a `compare` method that Hadoop will never call. Hadoop calls the `compare` that
     * takes bytes, which in turn calls the one that takes two WritableComparables.
     */
    private void checkComparator(Class<?> type) {
        boolean declares = false;
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals("compare") || Modifier.isStatic(method.getModifiers()))
                continue;
            if (method.getParameterCount() == 6
                || method.getParameterCount() == 2
                    && method.getParameterTypes()[0].getSimpleName().equals("WritableComparable"))
                return;
            declares = true;
        }
        if (declares) {
            warnings.add(new Mistake("compare is not called", type.getSimpleName())
                    .at(program.linesOf(type, "compare")[0]));
        }
    }

    void checkRoundTrip(Class<?> type, Shape shape) {
        if (!shape.readsWhatItWrites()) {
            warnings.add(new Mistake("fields disagree", type.getSimpleName(), shape.writtenOrder())
                    .at(program.linesOf(type, "readFields")[0]));
        }
    }
}
