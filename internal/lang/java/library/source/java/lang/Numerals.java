package java.lang;

/** Reads whole numbers for the boxes. A type is given by its largest value. */
final class Numerals {
    private Numerals() {}

    static long parse(String text, int radix, long largest) {
        check(text, radix);
        boolean negative = text.startsWith("-");
        int at = negative || text.startsWith("+") ? 1 : 0, length = text.length();
        if (at == length) throw malformed(text, radix);
        // Counting down reaches the smallest value, which has no positive twin.
        long limit = negative ? -largest - 1 : -largest, value = 0;
        for (; at < length; at++) {
            char c = text.charAt(at);
            int digit = c >= '0' && c <= '9' ? c - '0' : Character.digit(c, radix);
            if (digit < 0 || digit >= radix || value < limit / radix || value * radix < limit + digit) throw malformed(text, radix);
            value = value * radix - digit;
        }
        return negative ? value : -value;
    }

    static int parseNarrow(String text, int radix, int largest) {
        int value = Integer.parseInt(text, radix);
        if (value > largest || value < -largest - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static long parseUnsigned(String text, int radix, int bits) {
        check(text, radix);
        if (text.startsWith("-")) throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        int at = text.startsWith("+") ? 1 : 0;
        if (at == text.length()) throw malformed(text, radix);
        long largest = -1L >>> 64 - bits, value = 0;
        for (; at < text.length(); at++) {
            int digit = Character.digit(text.charAt(at), radix);
            if (digit < 0) throw malformed(text, radix);
            if (Long.compareUnsigned(value, Long.divideUnsigned(largest - digit, radix)) > 0) {
                throw new NumberFormatException("String value " + text + " exceeds range of unsigned " + (bits == 64 ? "long." : "int."));
            }
            value = value * radix + digit;
        }
        return value;
    }

    static long decode(String text, long largest) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") ? "-" : "", rest = text.substring(text.startsWith("+") ? 1 : sign.length());
        int prefix = rest.regionMatches(true, 0, "0x", 0, 2) ? 2 : rest.startsWith("#") ? 1 : 0, radix = prefix > 0 ? 16 : 10;
        if (prefix == 0 && rest.startsWith("0") && rest.length() > 1) {
            prefix = 1;
            radix = 8;
        }
        if (rest.startsWith("-", prefix) || rest.startsWith("+", prefix)) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(sign + rest.substring(prefix), radix, largest);
    }

    static int decodeNarrow(String text, int largest) {
        int value = Integer.decode(text);
        if (value > largest || value < -largest - 1) throw new NumberFormatException("Value " + value + " out of range from input " + text);
        return value;
    }

    private static void check(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
    }

    private static NumberFormatException malformed(String text, int radix) {
        return new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
    }
}
