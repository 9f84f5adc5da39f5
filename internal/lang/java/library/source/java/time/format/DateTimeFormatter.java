package java.time.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import playground.internal.Conventions;
import playground.internal.DatePattern;
import playground.internal.ParsedDate;

public final class DateTimeFormatter {
    private static final String DATE = "uuuu-MM-dd", TIME = "HH:mm[:ss[f]]", BOTH = DATE + "'T'" + TIME;

    public static final DateTimeFormatter ISO_LOCAL_DATE = iso(DATE), ISO_LOCAL_TIME = iso(TIME), ISO_LOCAL_DATE_TIME = iso(BOTH),
        ISO_DATE = iso(DATE + "[XXX]"), ISO_TIME = iso(TIME + "[XXX]"), ISO_DATE_TIME = iso(BOTH + "[XXX[R]]"),
        ISO_OFFSET_DATE_TIME = iso(BOTH + "XXX"), ISO_ZONED_DATE_TIME = iso(BOTH + "XXX[R]"), ISO_INSTANT = iso(DATE + "'T'HH:mm:ss[f]XXX"),
        BASIC_ISO_DATE = iso("uuuuMMdd[XX]");

    private final DatePattern pattern;
    private final Locale locale;
    private final ZoneId zone;
    /** The ISO forms refuse the 31st of a short month, where the others take its last day. */
    private final boolean strict;

    private DateTimeFormatter(DatePattern pattern, Locale locale, ZoneId zone, boolean strict) {
        this.pattern = pattern;
        this.locale = locale;
        this.zone = zone;
        this.strict = strict;
    }

    private static DateTimeFormatter iso(String pattern) {
        return new DateTimeFormatter(new DatePattern(pattern, false), null, null, true);
    }

    public static DateTimeFormatter ofPattern(String pattern) { return ofPattern(pattern, Conventions.chosen); }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return new DateTimeFormatter(new DatePattern(pattern, false).checked(), locale, null, false);
    }

    public DateTimeFormatter withZone(ZoneId zone) { return new DateTimeFormatter(pattern, locale, zone, strict); }
    public DateTimeFormatter withLocale(Locale locale) { return new DateTimeFormatter(pattern, locale, zone, strict); }
    public ZoneId getZone() { return zone; }

    public String format(TemporalAccessor time) {
        if (this == ISO_INSTANT) return Instant.from(time).toString();
        if (zone != null && time.isSupported(ChronoField.INSTANT_SECONDS)) time = Instant.from(time).atZone(zone);
        return pattern.format(time, locale);
    }

    public TemporalAccessor parse(CharSequence text) { return parse(text, parsed -> parsed); }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        ParsedDate parsed = pattern.parse(text.toString(), locale);
        String complaint = "Text '" + (text.length() > 64 ? text.subSequence(0, 64) + "..." : text) + "' could not be parsed";
        if (parsed.failed || parsed.position < text.length()) {
            throw new DateTimeParseException(complaint + (parsed.failed ? "" : ", unparsed text found") + " at index " + parsed.position,
                text, parsed.position);
        }
        try {
            return query.queryFrom(parsed.resolve(zone, strict));
        } catch (DateTimeException e) {
            throw new DateTimeParseException(complaint + ": " + e.getMessage(), text, 0, e);
        }
    }
}
