package jdk.internal.math;

/**
 * Stands in for the class of this name in Java 21 and 25. The versions of Java that Hadoop 3.4.2
 * supports print some floats with more digits than those do: 1.23456794E9, and not 1.234568E9. Both
 * still have the earlier code, in FloatingDecimal.
 */
public final class FloatToDecimal extends DigitWriter {
    public static final FloatToDecimal LATIN1 = new FloatToDecimal(true);
    public static final FloatToDecimal UTF16 = new FloatToDecimal(false);

    private FloatToDecimal(boolean isLatin1) {
        super(isLatin1);
    }

    public int putDecimal(byte[] characters, int index, float number) {
        return put(characters, index, toString(number));
    }

    public static String toString(float number) {
        return FloatingDecimal.toJavaFormatString(number);
    }

    public static Appendable appendTo(float number, Appendable text) {
        FloatingDecimal.appendTo(number, text);
        return text;
    }
}
