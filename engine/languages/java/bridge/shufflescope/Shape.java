package shufflescope;

import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Works out which fields a bean (a job's own Writable class) serializes. We create one bean and
 * give each field a recognisable value, called its mark: 1001, 1002 and so on. Then we watch the
 * bean's `write`. A call of `writeInt(1002)`, for example, shows that the field marked 1002 comes
 * next and is written as an int. A bean with kinds of fields that we do not know has no shape, and
 * the window shows its `toString` instead.
 */
final class Shape {
    static final List<Class<?>> BUILT_IN =
        Arrays.asList(Text.class, IntWritable.class, LongWritable.class, FloatWritable.class,
            DoubleWritable.class, BooleanWritable.class, NullWritable.class);
    /** In the order of the engine's FieldKind. */
    private static final List<String> KINDS =
        Arrays.asList("Text", "Int", "Long", "Float", "Double", "Boolean", "UTF");

    private final Class<?> type;
    private final Map<String, String> marks = new LinkedHashMap<>();
    private final List<String> kinds = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private Writable marked;
    private int nextMark = 1000;

    Shape(Class<?> type) {
        this.type = type;
        if (BUILT_IN.contains(type))
            return;
        try {
            Writable bean = (Writable) ReflectionUtils.newInstance(type, null);
            mark(bean);
            marks.putAll(valuesOf(bean, ""));
            marked = bean;
            bean.write((DataOutput) Proxy.newProxyInstance(null, new Class<?>[] {DataOutput.class},
                (proxy, call, arguments) -> note(call.getName().substring(5), arguments)));
            if (!KINDS.containsAll(kinds))
                kinds.clear();
        } catch (Exception | LinkageError | StackOverflowError e) {
            // The shape stays unknown. If the error matters, the job's real run will meet it and
            // report it.
            kinds.clear();
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (; type != Object.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private void mark(Object bean) throws IllegalAccessException {
        for (Field field : fieldsOf(bean.getClass()))
            field.set(bean, newMark(field.getType(), ++nextMark));
    }

    private Object newMark(Class<?> wanted, int number) throws IllegalAccessException {
        switch (wanted.getSimpleName().toLowerCase()) {
            case "int":
            case "integer": return number;
            case "long": return (long) number;
            case "float": return (float) number;
            case "double": return (double) number;
            case "boolean": return true;
            case "string": return String.valueOf(number);
            case "text": return new Text(String.valueOf(number));
            default:
                Object inner = (Writable) ReflectionUtils.newInstance(wanted, null);
                mark(inner);
                return inner;
        }
    }

    /**
     * The values of the bean's fields, by field name. The fields of a nested bean get dotted names,
     * such as `address.city`.
     */
    private static Map<String, String> valuesOf(Object bean, String prefix)
        throws IllegalAccessException {
        Map<String, String> values = new LinkedHashMap<>();
        for (Field field : fieldsOf(bean.getClass())) {
            Object value = field.get(bean);
            if (value instanceof Writable && !BUILT_IN.contains(value.getClass()))
                values.putAll(valuesOf(value, prefix + field.getName() + "."));
            else
                values.put(prefix + field.getName(), asMark(value));
        }
        return values;
    }

    private static String asMark(Object value) {
        return String.valueOf(value).replaceFirst("\\.0$", "");
    }

    private Object note(String kind, Object[] arguments) {
        Object value = arguments[0];
        int last = kinds.size() - 1;
        // A Text is written as one byte for its length and then its bytes. Note those two calls as
        // one field.
        if (arguments.length == 3 && last >= 0 && kinds.remove(last).equals("Byte")) {
            names.remove(last);
            kind = "Text";
            value = new String(
                (byte[]) value, (int) arguments[1], (int) arguments[2], StandardCharsets.UTF_8);
        }
        String mark = asMark(value);
        kinds.add(kind);
        names.add(marks.keySet()
                .stream()
                .filter(name -> marks.get(name).equals(mark) && !names.contains(name))
                .findFirst()
                .orElse(""));
        return null;
    }

    /**
     * Writes the marked bean and reads it back. Returns false only if the copy is certainly wrong,
     * and true if we cannot tell.
     */
    boolean readsWhatItWrites() {
        if (marked == null)
            return true;
        try {
            DataOutputBuffer out = new DataOutputBuffer();
            marked.write(out);
            DataInputBuffer in = new DataInputBuffer();
            in.reset(out.getData(), out.getLength());
            Writable copy = (Writable) ReflectionUtils.newInstance(type, null);
            copy.readFields(in);
            Map<String, String> read = valuesOf(copy, "");
            // Reading fields in the wrong order spoils at least two of them. One differing field is
            // allowed, since readFields may compute it from the others.
            return in.available() == 0
                && names.stream()
                       .filter(name -> !name.isEmpty() && !marks.get(name).equals(read.get(name)))
                       .count()
                < 2;
        } catch (IOException e) {
            return false;
        } catch (RuntimeException | IllegalAccessException e) {
            return true;
        }
    }

    String writtenOrder() {
        List<String> calls = new ArrayList<>();
        for (int at = 0; at < kinds.size(); at++)
            calls.add((names.get(at) + " (" + kinds.get(at) + ")").trim());
        return calls.isEmpty() ? "?" : String.join(", ", calls);
    }

    Message toMessage() {
        boolean hasHash;
        try {
            hasHash = type.getMethod("hashCode").getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException e) {
            hasHash = true;
        }
        List<Message> fields = new ArrayList<>();
        for (int at = 0; at < kinds.size(); at++)
            fields.add(new Message().with("kind", kinds.get(at)).with("name", names.get(at)));
        return new Message()
            .with("name", type.getSimpleName())
            .with("builtIn", BUILT_IN.contains(type))
            .with("hasOrder", WritableComparable.class.isAssignableFrom(type))
            .with("hasHash", hasHash)
            .with("fields", fields);
    }

    /**
     * Returns the value's `toString` if its class defines one, and otherwise a list of its fields.
     * Never throws.
     */
    static String show(Object value) {
        try {
            if (value == null
                || value.getClass().getMethod("toString").getDeclaringClass() != Object.class)
                return String.valueOf(value);
            List<Object> values = new ArrayList<>();
            for (Field field : fieldsOf(value.getClass()))
                values.add(field.get(value));
            return values.stream()
                .map(each -> Arrays.deepToString(new Object[] {each}).replaceAll("^.|.$", ""))
                .collect(Collectors.joining(", "));
        } catch (ReflectiveOperationException | RuntimeException e) {
            return value.getClass().getSimpleName();
        }
    }
}
