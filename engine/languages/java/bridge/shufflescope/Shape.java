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
 * The fields in a bean's bytes. Each field of one object gets a mark of its own, and what `write`
 * then does with the marks shows their kinds, names and order. A bean with other kinds of fields
 * has no shape, and the window shows its `toString`.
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
            kinds.clear(); // If it matters, the run meets it and reports it.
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

    /** By name; the fields of a bean within the bean are under dotted names. */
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
        // A Text is a byte of length, and then its bytes.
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

    /** False only if the marked object is known to come back wrong. */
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
            // A mix-up spoils two fields at least. One may just be worked out anew from the others.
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

    /** Its `toString` if it has one, and else its fields. Never throws. */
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
