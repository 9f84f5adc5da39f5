package playground.internal;

import java.util.Locale;

/** How the locales that we know write numbers and dates. A null locale is the default of a JVM that was told nothing. */
public final class Conventions {
    /** What Locale.setDefault was given. */
    public static Locale chosen;

    private Conventions() {}

    /** The grouping separator, then the decimal one. */
    private static String separators(Locale locale) {
        if (locale == null) return ",.";
        return switch (locale.toString()) {
            case "", "en", "en_US", "en_GB", "en_CA", "zh", "zh_CN", "zh_TW", "ja", "ja_JP", "ko", "ko_KR" -> ",.";
            case "de", "de_DE", "it", "it_IT", "es", "es_ES", "pt", "pt_BR" -> ".,";
            case "fr", "fr_FR" -> "\u202f,";
            default -> throw Machine.unsupported("Locale " + locale);
        };
    }

    public static char groupingSeparator(Locale locale) { return separators(locale).charAt(0); }
    public static char decimalSeparator(Locale locale) { return separators(locale).charAt(1); }

    public static String group(String digits, int size, char separator) {
        StringBuilder grouped = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            if (i > 0 && (digits.length() - i) % size == 0) grouped.append(separator);
            grouped.append(digits.charAt(i));
        }
        return grouped.toString();
    }

    /** The names of the months (M), the days from Monday on (E), the halves of the day (a) or the eras (G). */
    public static String[] names(char letter, boolean full, Locale locale) {
        String[] names;
        switch (locale == null ? "en" : locale.toString()) {
            case "zh", "zh_CN":
                return (letter == 'a' ? "上午 下午" : letter == 'G' ? "公元前 公元"
                    : letter == 'E' ? "周一 周二 周三 周四 周五 周六 周日".replace("周", full ? "星期" : "周")
                    : full ? "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月" : "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月").split(" ");
            case "":
                full = false;
                break;
            case "en", "en_US":
                break;
            default:
                throw Machine.unsupported("Locale " + locale);
        }
        names = (letter == 'a' ? "AM PM" : letter == 'G' ? "BC AD" : letter == 'E'
            ? "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
            : "January February March April May June July August September October November December").split(" ");
        for (int i = 0; !full && i < names.length; i++) names[i] = names[i].substring(0, Math.min(3, names[i].length()));
        return names;
    }

    public static String zeroPadded(long value, int width) {
        String digits = Long.toString(Math.abs(value));
        return (value < 0 ? "-" : "") + "0".repeat(Math.max(width - digits.length(), 0)) + digits;
    }
}
