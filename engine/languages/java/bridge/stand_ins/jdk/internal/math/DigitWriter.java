package jdk.internal.math;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Java 25's StringBuilder has numbers written straight into its bytes, in one of two encodings. */
abstract class DigitWriter {
    private final boolean isLatin1;

    DigitWriter(boolean isLatin1) {
        this.isLatin1 = isLatin1;
    }

    /** The index counts characters. Returns the index after the text. */
    final int put(byte[] characters, int index, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        if (isLatin1) {
            System.arraycopy(bytes, 0, characters, index, bytes.length);
        } else {
            int low = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? 0 : 1;
            for (int each = 0; each < bytes.length; ++each) {
                characters[2 * (index + each) + low] = bytes[each];
                characters[2 * (index + each) + 1 - low] = 0;
            }
        }
        return index + bytes.length;
    }
}
