package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Named values, each a flag, a whole number, a text, a list or another message. It crosses to and
 * from the engine in the form that Qt's QDataStream gives a QVariantMap.
 */
final class Message {
    /** Qt's numbers for the types. */
    private static final int FLAG = 1, INT = 2, LONG = 4, MAP = 8, LIST = 9, TEXT = 10, TEXTS = 11;

    private final Map<String, Object> entries = new TreeMap<>();

    Message() {}

    Message(byte[] bytes) {
        try {
            readEntries(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A value of any other class is sent as its text. */
    Message with(String name, Object value) {
        entries.put(name, value);
        return this;
    }

    Message withAll(Message other) {
        entries.putAll(other.entries);
        return this;
    }

    String text(String name) {
        return (String) entries.getOrDefault(name, "");
    }

    long number(String name) {
        return ((Number) entries.get(name)).longValue();
    }

    boolean flag(String name) {
        return (Boolean) entries.get(name);
    }

    <T> List<T> list(String name, Class<T> type) {
        List<T> items = new ArrayList<>();
        for (Object item : (List<?>) entries.getOrDefault(name, Collections.emptyList()))
            items.add(type.cast(item));
        return items;
    }

    /** The inner message of this name, all of whose values are texts. */
    Map<String, String> textsByName(String name) {
        Map<String, String> texts = new TreeMap<>();
        ((Message) entries.get(name)).entries.forEach((key, text) -> texts.put(key, (String) text));
        return texts;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Message && entries.equals(((Message) other).entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeEntries(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void writeEntries(DataOutputStream out) throws IOException {
        out.writeInt(entries.size());
        for (Map.Entry<String, Object> entry : entries.entrySet()) {
            writeText(out, entry.getKey());
            writeValue(out, entry.getValue());
        }
    }

    private static void writeValue(DataOutputStream out, Object value) throws IOException {
        if (value instanceof Boolean) {
            writeType(out, FLAG).writeBoolean((Boolean) value);
        } else if (value instanceof Integer || value instanceof Long) {
            writeType(out, LONG).writeLong(((Number) value).longValue());
        } else if (value instanceof Message) {
            ((Message) value).writeEntries(writeType(out, MAP));
        } else if (value instanceof Collection) {
            writeType(out, LIST).writeInt(((Collection<?>) value).size());
            for (Object item : (Collection<?>) value)
                writeValue(out, item);
        } else if (value instanceof File) { // The engine has forward slashes on every system.
            writeValue(out, ((File) value).getPath().replace(File.separatorChar, '/'));
        } else {
            writeText(writeType(out, TEXT), String.valueOf(value));
        }
    }

    private static DataOutputStream writeType(DataOutputStream out, int type) throws IOException {
        out.writeInt(type);
        out.writeBoolean(false); // This is QVariant's "is null" flag.
        return out;
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] units = text.getBytes(StandardCharsets.UTF_16BE);
        out.writeInt(units.length);
        out.write(units);
    }

    private Message readEntries(DataInputStream in) throws IOException {
        for (int left = in.readInt(); left > 0; left--)
            entries.put(readText(in), readValue(in));
        return this;
    }

    private static Object readValue(DataInputStream in) throws IOException {
        int type = in.readInt();
        in.readBoolean();
        switch (type) {
            case FLAG: return in.readBoolean();
            case INT: return in.readInt();
            case LONG: return in.readLong();
            case TEXT: return readText(in);
            case MAP: return new Message().readEntries(in);
            case LIST:
            case TEXTS:
                List<Object> items = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--)
                    items.add(type == LIST ? readValue(in) : readText(in));
                return items;
            default: throw new IOException("A message has a value of type " + type);
        }
    }

    private static String readText(DataInputStream in) throws IOException {
        byte[] units = new byte[Math.max(0, in.readInt())]; // A null text has the length -1.
        in.readFully(units);
        return new String(units, StandardCharsets.UTF_16BE);
    }
}
