package java.util;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import playground.internal.DatePattern;

/** Formatter's %t conversions, each by way of a date pattern. */
final class DateSpecifiers {
    private DateSpecifiers() {}

    static String render(FormatSpecifier specifier, Object argument, Locale locale) {
        TemporalAccessor time;
        if (argument instanceof Long millis) time = Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault());
        else if (argument instanceof Date date) time = date.zoned();
        else if (argument instanceof Calendar calendar) time = calendar.zoned();
        else if (argument instanceof TemporalAccessor given) time = given;
        else throw specifier.mismatch(argument);
        try {
            return switch (specifier.conversion) {
                case 's' -> String.valueOf(time.getLong(ChronoField.INSTANT_SECONDS));
                case 'Q' -> String.valueOf(Instant.from(time).toEpochMilli());
                case 'C' -> String.format("%02d", time.get(ChronoField.YEAR) / 100);
                case 'p' -> new DatePattern("a", false).format(time, locale).toLowerCase();
                default -> new DatePattern(pattern(specifier.conversion), false).format(time, locale);
            };
        } catch (DateTimeException e) {
            throw specifier.mismatch(argument);
        }
    }

    private static String pattern(char conversion) {
        String patterns = "HH|hh|H|h|mm|ss|SSS|SSSSSSSSS|Z|z|MMMM|MMM|MMM|EEEE|EEE|yyyy|yy|DDD|MM|dd|d|"
            + "HH:mm|HH:mm:ss|hh:mm:ss a|MM/dd/yy|yyyy-MM-dd|EEE MMM dd HH:mm:ss z yyyy";
        return patterns.split("\\|")["HIklMSLNzZBbhAaYyjmdeRTrDFc".indexOf(conversion)];
    }
}
