package java.util;

public final class HexFormat {
    private final String delimiter;
    private final boolean upper;

    private HexFormat(String delimiter, boolean upper) {
        this.delimiter = delimiter;
        this.upper = upper;
    }

    public static HexFormat of() { return ofDelimiter(""); }
    public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, false); }

    public static int fromHexDigit(int c) {
        if (c > 'f' || Character.digit(c, 16) < 0) throw new NumberFormatException("not a hexadecimal digit: \"" + (char) c + "\" = " + c);
        return Character.digit(c, 16);
    }

    public HexFormat withDelimiter(String delimiter) { return new HexFormat(delimiter, upper); }
    public HexFormat withUpperCase() { return new HexFormat(delimiter, true); }
    public HexFormat withLowerCase() { return new HexFormat(delimiter, false); }
    public String toHexDigits(byte value) { return toHexDigits(value, 2); }
    public String toHexDigits(char value) { return toHexDigits(value, 4); }
    public String toHexDigits(short value) { return toHexDigits(value, 4); }
    public String toHexDigits(int value) { return toHexDigits(value, 8); }
    public String toHexDigits(long value) { return toHexDigits(value, 16); }

    public String toHexDigits(long value, int count) {
        String digits = "0".repeat(count) + Long.toHexString(value);
        return (upper ? digits.toUpperCase() : digits).substring(digits.length() - count);
    }

    public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

    public String formatHex(byte[] bytes, int from, int to) {
        StringJoiner text = new StringJoiner(delimiter);
        for (int i = from; i < to; i++) text.add(toHexDigits(bytes[i]));
        return text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        String digits = text.toString().replace(delimiter, "");
        if (digits.length() % 2 != 0) throw new IllegalArgumentException("string length not even: " + text.length());
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (fromHexDigit(digits.charAt(2 * i)) << 4 | fromHexDigit(digits.charAt(2 * i + 1)));
        }
        return bytes;
    }
}
