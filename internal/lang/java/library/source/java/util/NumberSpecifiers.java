package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import playground.internal.Conventions;
import playground.internal.Machine;

/** Formatter's conversions of numbers. */
final class NumberSpecifiers {
    private NumberSpecifiers() {}

    static String integer(FormatSpecifier specifier, Object argument, Locale locale) {
        int bits = argument instanceof Integer ? 32 : argument instanceof Long ? 64 : argument instanceof Short ? 16
            : argument instanceof Byte ? 8 : 0;
        if (bits == 0 && !(argument instanceof BigInteger)) throw specifier.mismatch(argument);
        int radix = specifier.conversion == 'd' ? 10 : specifier.conversion == 'x' ? 16 : 8;
        String digits;
        if (radix == 10) {
            digits = argument.toString();
        } else if (bits == 0) {
            digits = ((BigInteger) argument).toString(radix);
        } else {
            specifier.forbid("( +");
            digits = Long.toUnsignedString(((Number) argument).longValue() & -1L >>> 64 - bits, radix);
        }
        boolean negative = digits.startsWith("-");
        if (negative) digits = digits.substring(1);
        if (specifier.has(',')) digits = Conventions.group(digits, 3, Conventions.groupingSeparator(locale));
        return signed(specifier, negative, !specifier.has('#') ? "" : radix == 16 ? "0x" : "0", digits, true);
    }

    static String real(FormatSpecifier specifier, Object argument, Locale locale) {
        if (specifier.conversion != 'a' && argument instanceof BigDecimal exact) {
            return decimal(specifier, exact.signum() < 0, exact.abs(), locale);
        }
        if (!(argument instanceof Double || argument instanceof Float)) throw specifier.mismatch(argument);
        double value = ((Number) argument).doubleValue();
        if (Double.isNaN(value)) return "NaN";
        boolean negative = Double.compare(value, 0) < 0;
        value = Math.abs(value);
        if (Double.isInfinite(value)) return signed(specifier, negative, "", "Infinity", false);
        // Java rounds the digits that it would print, not the binary value.
        if (specifier.conversion != 'a') return decimal(specifier, negative, BigDecimal.valueOf(value), locale);
        if (specifier.precision >= 0) throw Machine.unsupported("Formatter's " + specifier);
        return signed(specifier, negative, "0x", Double.toHexString(value).substring(2), true);
    }

    private static String decimal(FormatSpecifier specifier, boolean negative, BigDecimal size, Locale locale) {
        int places = specifier.precision < 0 ? 6 : specifier.precision;
        String suffix = "";
        if (specifier.conversion != 'f') {
            if (specifier.conversion == 'g') places = Math.max(places - 1, 0);
            size = size.round(new MathContext(places + 1));
            int exponent = size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
            if (specifier.conversion == 'g' && exponent >= -4 && exponent <= places) {
                places -= exponent;
            } else {
                size = size.scaleByPowerOfTen(-exponent);
                suffix = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
            }
        }
        String digits = size.setScale(places, RoundingMode.HALF_UP).toPlainString();
        String whole = places == 0 ? digits : digits.substring(0, digits.length() - places - 1);
        if (specifier.has(',')) whole = Conventions.group(whole, 3, Conventions.groupingSeparator(locale));
        if (places > 0 || specifier.has('#')) {
            whole = whole + Conventions.decimalSeparator(locale) + digits.substring(digits.length() - places);
        }
        return signed(specifier, negative, "", whole + suffix, true);
    }

    private static String signed(FormatSpecifier specifier, boolean negative, String prefix, String digits, boolean padded) {
        String suffix = negative && specifier.has('(') ? ")" : "";
        prefix = (negative ? (suffix.isEmpty() ? "-" : "(") : specifier.has('+') ? "+" : specifier.has(' ') ? " " : "") + prefix;
        int missing = specifier.width - prefix.length() - digits.length() - suffix.length();
        return prefix + (padded && missing > 0 && specifier.has('0') ? "0".repeat(missing) : "") + digits + suffix;
    }
}
