package java.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playground.internal.Conventions;
import playground.internal.Machine;

public class DecimalFormat extends NumberFormat {
    private static final String AFFIX = "((?:'[^']*'|[^#0,.;'])*)", SIDE = AFFIX + "(#*[#,]*[0,]*)(?:(\\.)(0*)(#*))?(?:E(0+))?" + AFFIX;

    private String prefix, suffix, negativePrefix, negativeSuffix;
    private char groupingSeparator, decimalSeparator;
    private int groupSize, exponentDigits, multiplier;
    private boolean pointAlways;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        setDecimalFormatSymbols(symbols);
        applyPattern(pattern);
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        groupingSeparator = symbols.getGroupingSeparator();
        decimalSeparator = symbols.getDecimalSeparator();
    }

    public void applyPattern(String pattern) {
        Matcher parts = Pattern.compile(SIDE + "(?:;" + SIDE + ")?").matcher(pattern);
        if (pattern.isEmpty() || !parts.matches()) throw Machine.unsupported("the DecimalFormat pattern " + pattern);
        multiplier = 1;
        prefix = affix(parts.group(1));
        suffix = affix(parts.group(7));
        negativePrefix = parts.group(8) == null ? "-" + prefix : affix(parts.group(8));
        negativeSuffix = parts.group(8) == null ? suffix : affix(parts.group(14));
        String whole = parts.group(2), places = whole.replace(",", "");
        boolean point = parts.group(3) != null;
        grouping = whole.contains(",");
        groupSize = grouping ? whole.length() - 1 - whole.lastIndexOf(',') : 0;
        exponentDigits = parts.group(6) == null ? 0 : parts.group(6).length();
        minimumInteger = places.replace("#", "").length();
        maximumInteger = exponentDigits > 0 ? places.length() : Integer.MAX_VALUE;
        minimumFraction = point ? parts.group(4).length() : 0;
        maximumFraction = point ? minimumFraction + parts.group(5).length() : 0;
        pointAlways = point && (places.isEmpty() || maximumFraction == 0);
        // A pattern with a point and no zero is read as if the place next to the point had one.
        if (point && minimumInteger + minimumFraction == 0) {
            if (places.isEmpty()) minimumFraction = Math.min(1, maximumFraction);
            else minimumInteger = 1;
        }
    }

    private String affix(String pattern) {
        String unquoted = pattern.replaceAll("'[^']*'", "");
        if (unquoted.contains("%")) multiplier = 100;
        if (unquoted.contains("‰")) multiplier = 1000;
        return pattern.replaceAll("'(')|'", "$1");
    }

    public int getGroupingSize() { return groupSize; }
    public void setGroupingSize(int size) { groupSize = size; }
    public void setMultiplier(int multiplier) { this.multiplier = multiplier; }
    public void setPositivePrefix(String prefix) { this.prefix = prefix; }
    public void setPositiveSuffix(String suffix) { this.suffix = suffix; }
    public void setNegativePrefix(String prefix) { negativePrefix = prefix; }
    public void setNegativeSuffix(String suffix) { negativeSuffix = suffix; }
    public void setDecimalSeparatorAlwaysShown(boolean shown) { pointAlways = shown; }

    String formatObject(Object value) {
        if (!(value instanceof Number number)) throw new IllegalArgumentException("Cannot format given Object as a Number");
        boolean negative = Double.compare(number.doubleValue() * multiplier, 0) < 0;
        String digits;
        if (value instanceof Double || value instanceof Float) {
            double real = number.doubleValue() * multiplier;
            if (Double.isNaN(real)) return "NaN";
            digits = Double.isInfinite(real) ? "∞" : digits(BigDecimal.valueOf(real), new BigDecimal(real));
        } else {
            BigDecimal exact = new BigDecimal(number.toString()).multiply(BigDecimal.valueOf(multiplier));
            digits = digits(exact, exact);
        }
        return negative ? negativePrefix + digits + negativeSuffix : prefix + digits + suffix;
    }

    /** A double shows no more digits than toString gives it, but its exact value decides how they are rounded. */
    private String digits(BigDecimal shortest, BigDecimal exact) {
        if (exponentDigits > 0) return scientific(shortest, exact);
        BigDecimal value = shortest.scale() <= maximumFraction ? shortest : exact.setScale(maximumFraction, rounding);
        // Java drops what lies beyond the first place that is cut, even when rounding up.
        if (shortest.scale() - shortest.precision() > maximumFraction) value = BigDecimal.ZERO;
        return plain(value, minimumFraction, grouping ? groupSize : 0);
    }

    private String scientific(BigDecimal shortest, BigDecimal exact) {
        int precision = maximumInteger + maximumFraction;
        BigDecimal value = shortest.stripTrailingZeros().precision() <= precision ? shortest
            : exact.round(new MathContext(precision, rounding));
        int magnitude = value.precision() - value.scale() - 1;
        boolean engineering = maximumInteger > Math.max(minimumInteger, 1);
        int wholeDigits = !engineering ? minimumInteger : value.signum() == 0 ? 1 : Math.floorMod(magnitude, maximumInteger) + 1;
        int exponent = value.signum() == 0 ? 0 : magnitude + 1 - wholeDigits;
        String mantissa = plain(value.scaleByPowerOfTen(-exponent), minimumInteger + minimumFraction - wholeDigits, 0);
        if (engineering && mantissa.charAt(0) == decimalSeparator) mantissa = "0" + mantissa;
        return mantissa + "E" + Conventions.zeroPadded(exponent, exponentDigits);
    }

    private String plain(BigDecimal value, int leastPlaces, int groupSize) {
        String[] parts = (value.abs().stripTrailingZeros().toPlainString() + ".").split("\\.", -1);
        String whole = parts[0].equals("0") ? "" : parts[0], fraction = parts[1] + "0".repeat(Math.max(leastPlaces - parts[1].length(), 0));
        whole = "0".repeat(Math.max(minimumInteger - whole.length(), 0)) + whole.substring(Math.max(whole.length() - maximumInteger, 0));
        if (whole.isEmpty() && fraction.isEmpty()) whole = "0";
        if (groupSize > 0) whole = Conventions.group(whole, groupSize, groupingSeparator);
        return fraction.isEmpty() && !pointAlways ? whole : whole + decimalSeparator + fraction;
    }

    public Number parse(String text) throws ParseException {
        String form = "([\\d" + (grouping ? groupingSeparator : "") + "]*"
            + (integersOnly ? "" : "(?:[" + decimalSeparator + "]\\d*)?(?:E-?\\d+)?") + ")(?<=\\d.?)";
        for (int sign = 1; sign >= -1; sign -= 2) {
            Matcher found = Pattern.compile(Pattern.quote(sign > 0 ? prefix : negativePrefix) + form
                + Pattern.quote(sign > 0 ? suffix : negativeSuffix)).matcher(text);
            if (!found.lookingAt()) continue;
            BigDecimal value = new BigDecimal(found.group(1).replace(groupingSeparator + "", "").replace(decimalSeparator, '.'));
            double real = value.doubleValue() / (sign * multiplier);
            if (real != (long) real) return real;
            return multiplier == 1 ? sign * value.longValue() : (long) real;
        }
        throw new ParseException("Unparseable number: \"" + text + "\"", 0);
    }
}
