package jdk.internal.math;

/** Does for doubles what {@link FloatToDecimal} does for floats. */
public final class DoubleToDecimal extends DigitWriter {
    public static final DoubleToDecimal LATIN1 = new DoubleToDecimal(true);
    public static final DoubleToDecimal UTF16 = new DoubleToDecimal(false);

    private DoubleToDecimal(boolean isLatin1) {
        super(isLatin1);
    }

    public int putDecimal(byte[] characters, int index, double number) {
        return put(characters, index, toString(number));
    }

    public static String toString(double number) {
        return FloatingDecimal.toJavaFormatString(number);
    }

    public static Appendable appendTo(double number, Appendable text) {
        FloatingDecimal.appendTo(number, text);
        return text;
    }

    /** Gives String.format the digits of a finite number that is not negative. */
    public static void split(double number, FormattedFPDecimal formatted) {
        if (number == 0)
            return;
        FloatingDecimal.BinaryToASCIIConverter decimal =
            FloatingDecimal.getBinaryToASCIIConverter(number, false);
        char[] digits = new char[20];
        int count = decimal.getDigits(digits);
        formatted.set(Long.parseLong(new String(digits, 0, count)),
            decimal.getDecimalExponent() - count, count);
    }
}
