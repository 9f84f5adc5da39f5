package java.text;

import java.time.DateTimeException;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import playground.internal.DatePattern;
import playground.internal.Machine;
import playground.internal.ParsedDate;

public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

    private TimeZone zone = TimeZone.getDefault();
    private boolean lenient = true;
    DatePattern pattern;
    Locale locale;

    DateFormat() {}

    private static String datePattern(int style) { return new String[] {"EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"}[style]; }
    private static String timePattern(int style) { return new String[] {"h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"}[style]; }

    private static DateFormat english(String pattern) {
        if (!Locale.getDefault().getLanguage().equals("en")) throw Machine.unsupported("the date formats of Locale " + Locale.getDefault());
        return new SimpleDateFormat(pattern);
    }

    public static DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
    public static DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static DateFormat getDateInstance(int style) { return english(datePattern(style)); }
    public static DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static DateFormat getTimeInstance(int style) { return english(timePattern(style)); }
    public static DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }

    public static DateFormat getDateTimeInstance(int date, int time) {
        return english(datePattern(date) + (date <= LONG ? " 'at' " : ", ") + timePattern(time));
    }

    public TimeZone getTimeZone() { return zone; }
    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public boolean isLenient() { return lenient; }
    public void setLenient(boolean lenient) { this.lenient = lenient; }
    public final String format(Date date) { return pattern.format(DatePattern.gregorian(date.getTime(), zone.toZoneId()), locale); }

    String formatObject(Object value) {
        if (value instanceof Date date) return format(date);
        if (value instanceof Number millis) return format(new Date(millis.longValue()));
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Date parse(String text) throws ParseException {
        ParsedDate parsed = pattern.parse(text, locale);
        try {
            if (!parsed.failed) return new Date(parsed.toMillis(zone.toZoneId(), lenient));
        } catch (DateTimeException e) {
            // A field out of range is the same failure as a text that does not fit.
        }
        throw new ParseException("Unparseable date: \"" + text + "\"", parsed.position);
    }
}
