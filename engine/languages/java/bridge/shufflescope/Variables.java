package shufflescope;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.util.Progressable;

/**
 * Describes the variables of one step for java_debugger.cpp. It calls no method of the job's own
 * classes, since that could change what the job does.
 */
final class Variables {
    private static final int MOST_ELEMENTS = 20, MOST_ROWS = 150, DEEPEST = 3, LONGEST = 200;
    private static final Map<Object, Integer> IDENTITIES = new IdentityHashMap<>();
    private static final List<Message> ROWS = new ArrayList<>();
    private static Object self;

    private Variables() {}

    static void forget() {
        IDENTITIES.clear();
    }

    /** A local variable. `type` starts its signature, and a primitive's value is in `bits`. */
    static void add(String name, char type, long bits, Object object) {
        if (name.equals("this"))
            self = object;
        else if (!(object instanceof Progressable || object instanceof OutputCollector))
            addRows(name, type == 'L' || type == '[' ? object : boxed(type, bits), 0);
    }

    /** Returns what was added, and after it the fields that a method of this class can see. */
    static byte[] take(Class<?> owner) {
        if (self != null && !fieldsOf(self.getClass(), false).isEmpty())
            addRows("this", self, 0);
        for (Field field : fieldsOf(owner, true))
            addRows(field.getName(), valueOf(field, null), 0);
        byte[] bytes = new Message().with("rows", ROWS).bytes();
        ROWS.clear();
        self = null;
        return bytes;
    }

    private static Object boxed(char type, long bits) {
        if (type == 'Z')
            return bits != 0;
        if (type == 'C')
            return (char) bits;
        if (type == 'F')
            return Float.intBitsToFloat((int) bits);
        return type == 'D' ? (Object) Double.longBitsToDouble(bits) : (Object) bits;
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof Loader
            && type.getClassLoader() != Variables.class.getClassLoader();
    }

    private static List<Field> fieldsOf(Class<?> type, boolean statics) {
        List<Field> fields = new ArrayList<>();
        for (; type != null && isOwn(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && Modifier.isStatic(field.getModifiers()) == statics)
                    fields.add(field);
            }
        }
        return fields;
    }

    private static Object valueOf(Field field, Object object) {
        try {
            field.setAccessible(true);
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String quoted(CharSequence text) {
        String shown =
            text.length() > LONGEST ? text.subSequence(0, LONGEST) + "\u2026" : text.toString();
        return '"'
            + shown.replace("\\", "\\\\")
                  .replace("\"", "\\\"")
                  .replace("\t", "\\t")
                  .replace("\r", "\\r")
                  .replace("\n", "\\n")
            + '"';
    }

    /** The text of a value that never changes, whose identity does not matter; or else null. */
    private static String plainText(Object value) {
        if (value instanceof String)
            return quoted((String) value);
        if (value instanceof Character)
            return "'" + value + "'";
        if (value instanceof Enum)
            return ((Enum<?>) value).name();
        if (value instanceof NullWritable)
            return "NullWritable";
        boolean isPlain = value == null || value instanceof Boolean
            || value.getClass() == Path.class
            || value instanceof Number && value.getClass().getName().matches("java.(lang|math).*")
            || value.getClass().getName().matches("java.time.\\w+");
        return isPlain ? String.valueOf(value) : null;
    }

    /** The class of an object and, for those of Java and Hadoop, its size or its one value. */
    private static String headOf(Object value) {
        Class<?> type = value.getClass();
        String name = type.getSimpleName().isEmpty() ? type.getSuperclass().getSimpleName()
                                                     : type.getSimpleName();
        if (type.isArray())
            return name + " (" + Array.getLength(value) + ")";
        if (isOwn(type))
            return name;
        if (value instanceof Collection)
            return name + " (" + ((Collection<?>) value).size() + ")";
        if (value instanceof Map)
            return name + " (" + ((Map<?, ?>) value).size() + ")";
        if (value instanceof Text || value instanceof CharSequence)
            return name + " " + quoted(value.toString());
        return Shape.BUILT_IN.contains(type) || value instanceof Number || value instanceof Date
            ? name + " " + value
            : name;
    }

    private static void addRows(String name, Object value, int depth) {
        if (depth > DEEPEST || depth > 0 && ROWS.size() >= MOST_ROWS)
            return;
        Message row = new Message().with("depth", depth).with("name", name);
        ROWS.add(row);
        boolean isStream = value instanceof Iterable
            && value.getClass().getClassLoader() == Variables.class.getClassLoader();
        String plain = isStream ? "Iterable" : plainText(value);
        if (plain != null) {
            row.with("text", plain);
            return;
        }
        row.with("text", headOf(value))
            .with("object", IDENTITIES.computeIfAbsent(value, each -> IDENTITIES.size() + 1));
        addParts(value, depth + 1);
    }

    private static void addParts(Object value, int depth) {
        if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(Array.getLength(value), MOST_ELEMENTS); index++)
                addRows("[" + index + "]", Array.get(value, index), depth);
        } else if (isOwn(value.getClass())) {
            for (Field field : fieldsOf(value.getClass(), false))
                addRows(field.getName(), valueOf(field, value), depth);
        } else if (value instanceof Map.Entry) {
            addRows("key", ((Map.Entry<?, ?>) value).getKey(), depth);
            addRows("value", ((Map.Entry<?, ?>) value).getValue(), depth);
        } else if (value instanceof Collection || value instanceof Map) {
            Iterator<?> parts =
                (value instanceof Map ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value)
                    .iterator();
            for (int index = 0; index < MOST_ELEMENTS && parts.hasNext(); index++) {
                Object part = parts.next();
                String key = null;
                if (value instanceof Map)
                    key = plainText(((Map.Entry<?, ?>) part).getKey());
                if (key != null)
                    addRows(key, ((Map.Entry<?, ?>) part).getValue(), depth);
                else
                    addRows("[" + index + "]", part, depth);
            }
        }
    }
}
