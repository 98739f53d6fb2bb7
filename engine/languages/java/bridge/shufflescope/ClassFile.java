package shufflescope;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Reads what a compiled class refers to, and its line numbers. Chapter 4 of the JVM's specification
 * describes the format.
 */
final class ClassFile {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9,
                             METHOD = 10;
    /** The size in bytes of an entry in the constant pool, indexed by the entry's tag. */
    private static final int[] SIZES = {
        0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    private final byte[] bytes;
    private final int[] constants;
    private final int poolEnd;

    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        constants = new int[u2(8)];
        int at = 10;
        for (int index = 1; index < constants.length; index++) {
            int tag = bytes[at];
            constants[index] = at;
            at += SIZES[tag] + (tag == UTF8 ? u2(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE)
                index++;
        }
        poolEnd = at;
    }

    /** The fields and methods that it uses, each as in {@code java/lang/System.exit}. */
    Set<String> members() {
        Set<String> members = new HashSet<>();
        for (int at : constants) {
            if (at > 0 && (bytes[at] == FIELD || bytes[at] == METHOD))
                members.add(member(at));
        }
        return members;
    }

    /** Whether this name appears anywhere in the class, for example as the name of a method. */
    boolean mentions(String name) {
        for (int index = 1; index < constants.length; index++) {
            int at = constants[index];
            if (at > 0 && bytes[at] == UTF8 && u2(at + 1) == name.length()
                && text(index).equals(name))
                return true;
        }
        return false;
    }

    Set<String> stringLiterals() {
        Set<String> literals = new HashSet<>();
        for (int at : constants) {
            if (at > 0 && bytes[at] == STRING)
                literals.add(text(u2(at + 1)));
        }
        return literals;
    }

    /**
     * Returns a copy of the class in which some calls go to other classes. `owners` maps a member,
     * such as {@code java/lang/System.exit}, to its new class. A static method is then looked up in
     * the new class. For a constructor, the old class is replaced wherever it is named. Only the
     * constant pool changes, and no instruction does.
     */
    byte[] redirected(Map<String, String> owners) throws IOException {
        ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
        ByteArrayOutputStream added = new ByteArrayOutputStream();
        DataOutputStream pool = new DataOutputStream(added);
        int count = constants.length;
        for (int at : constants) {
            String owner = at > 0 && bytes[at] == METHOD ? owners.get(member(at)) : null;
            if (owner == null)
                continue;
            pool.writeByte(UTF8);
            pool.writeUTF(owner);
            pool.writeByte(CLASS);
            pool.writeShort(count);
            if (member(at).endsWith("<init>"))
                copy.putShort(constants[u2(at + 1)] + 1, (short) count);
            else
                copy.putShort(at + 1, (short) (count + 1));
            count += 2;
        }
        copy.putShort(8, (short) count);
        return ByteBuffer.allocate(bytes.length + added.size())
            .put(copy.array(), 0, poolEnd)
            .put(added.toByteArray())
            .put(bytes, poolEnd, bytes.length - poolEnd)
            .array();
    }

    /** The lines of the statements of the methods with this name, bridge methods aside. */
    IntSummaryStatistics lines(String method) {
        IntSummaryStatistics lines = new IntSummaryStatistics();
        forEachLine(method::equals, lines);
        return lines;
    }

    void forEachLine(Predicate<String> isWanted, IntConsumer lines) {
        final int bridge = 0x40;
        int at = poolEnd + 8 + 2 * u2(poolEnd + 6);
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            int count = u2(at);
            at += 2;
            while (count-- > 0) {
                boolean wanted = (u2(at) & bridge) == 0 && isWanted.test(text(u2(at + 2)));
                at = readAttributes(at + 6, wanted ? lines : line -> {});
            }
        }
    }

    /**
     * Adds the line numbers in the attributes at `start` to `lines`. Returns the offset at which
     * those attributes end.
     */
    private int readAttributes(int start, IntConsumer lines) {
        int at = start + 2;
        for (int count = u2(start); count > 0; count--, at += 6 + u4(at + 2)) {
            String name = text(u2(at));
            if (name.equals("Code")) {
                int handlers = at + 14 + u4(at + 10);
                readAttributes(handlers + 2 + 8 * u2(handlers), lines);
            }
            for (int row = 0; name.equals("LineNumberTable") && row < u2(at + 6); row++)
                lines.accept(u2(at + 10 + 4 * row));
        }
        return at;
    }

    private String member(int at) {
        return text(u2(constants[u2(at + 1)] + 1)) + "." + text(u2(constants[u2(at + 3)] + 1));
    }

    private String text(int index) {
        try {
            int at = constants[index] + 1;
            return new DataInputStream(new ByteArrayInputStream(bytes, at, u2(at) + 2)).readUTF();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int u2(int at) {
        return (bytes[at] & 0xFF) << 8 | bytes[at + 1] & 0xFF;
    }

    private int u4(int at) {
        return u2(at) << 16 | u2(at + 2);
    }
}
