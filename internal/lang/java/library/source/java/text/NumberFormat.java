package java.text;

import java.math.RoundingMode;
import java.util.Locale;
import playground.internal.Machine;

public abstract class NumberFormat extends Format {
    int minimumInteger, maximumInteger = Integer.MAX_VALUE, minimumFraction, maximumFraction;
    boolean grouping, integersOnly;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    private static NumberFormat of(String pattern, Locale locale) { return new DecimalFormat(pattern, new DecimalFormatSymbols(locale)); }

    public static NumberFormat getInstance() { return getInstance(Locale.getDefault()); }
    public static NumberFormat getInstance(Locale locale) { return of("#,##0.###", locale); }
    public static NumberFormat getNumberInstance() { return getInstance(); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }
    public static NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }
    public static NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }
    public static NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.getDefault()); }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = of("#,##0", locale);
        format.integersOnly = true;
        return format;
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return of(locale.getLanguage().matches("de|es|fr") ? "#,##0\u00a0%" : "#,##0%", locale);
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return of(switch (locale.toString()) {
            case "en" -> "¤#,##0.00";
            case "en_US", "en_CA" -> "$#,##0.00";
            case "en_GB" -> "£#,##0.00";
            case "zh_CN" -> "¥#,##0.00";
            case "ja_JP" -> "￥#,##0";
            case "de_DE", "fr_FR", "it_IT" -> "#,##0.00\u00a0€";
            default -> throw Machine.unsupported("the currency of Locale " + locale);
        }, locale);
    }

    public final String format(double value) { return formatObject(value); }
    public final String format(long value) { return formatObject(value); }
    public abstract Number parse(String text) throws ParseException;

    public int getMinimumIntegerDigits() { return minimumInteger; }
    public int getMaximumIntegerDigits() { return maximumInteger; }
    public int getMinimumFractionDigits() { return minimumFraction; }
    public int getMaximumFractionDigits() { return maximumFraction; }
    public void setMinimumIntegerDigits(int digits) { maximumInteger = Math.max(maximumInteger, minimumInteger = Math.max(digits, 0)); }
    public void setMaximumIntegerDigits(int digits) { minimumInteger = Math.min(minimumInteger, maximumInteger = Math.max(digits, 0)); }
    public void setMinimumFractionDigits(int digits) { maximumFraction = Math.max(maximumFraction, minimumFraction = Math.max(digits, 0)); }
    public void setMaximumFractionDigits(int digits) { minimumFraction = Math.min(minimumFraction, maximumFraction = Math.max(digits, 0)); }
    public boolean isGroupingUsed() { return grouping; }
    public void setGroupingUsed(boolean grouping) { this.grouping = grouping; }
    public void setParseIntegerOnly(boolean integersOnly) { this.integersOnly = integersOnly; }
    public RoundingMode getRoundingMode() { return rounding; }
    public void setRoundingMode(RoundingMode rounding) { this.rounding = rounding; }
}
