package playground.internal;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.UnsupportedTemporalTypeException;

/** The fields that a DatePattern found in a text. */
public final class ParsedDate implements TemporalAccessor {
    public int position;
    public boolean failed;
    public ZoneId zone;
    private final Integer[] values = new Integer[ChronoField.values().length];
    private TemporalAccessor resolved;

    boolean take(ChronoField field, int value, int length) {
        values[(field == ChronoField.YEAR_OF_ERA ? ChronoField.YEAR : field).ordinal()] = value;
        position += length;
        return true;
    }

    private boolean has(ChronoField field) { return values[field.ordinal()] != null; }
    private int value(ChronoField field, int otherwise) { return has(field) ? values[field.ordinal()] : otherwise; }

    private int hour() {
        int ofHalf = value(ChronoField.HOUR_OF_AMPM, value(ChronoField.CLOCK_HOUR_OF_AMPM, 0) == 12 ? 0
            : value(ChronoField.CLOCK_HOUR_OF_AMPM, 0));
        return value(ChronoField.HOUR_OF_DAY, value(ChronoField.CLOCK_HOUR_OF_DAY, ofHalf + 12 * value(ChronoField.AMPM_OF_DAY, 0)) % 24);
    }

    private ZoneId zoneOr(ZoneId otherwise) {
        return has(ChronoField.OFFSET_SECONDS) ? ZoneOffset.ofTotalSeconds(value(ChronoField.OFFSET_SECONDS, 0)) : zone != null ? zone
            : otherwise;
    }

    private void checkRanges() {
        for (ChronoField field : ChronoField.values()) {
            if (has(field)) field.checkValidValue(value(field, 0));
        }
    }

    /** As DateTimeFormatter does it: a date or a time exists only if its fields do. */
    public ParsedDate resolve(ZoneId fallback, boolean strict) {
        checkRanges();
        LocalDate date = null;
        if (has(ChronoField.YEAR) && has(ChronoField.MONTH_OF_YEAR) && has(ChronoField.DAY_OF_MONTH)) {
            LocalDate first = LocalDate.of(value(ChronoField.YEAR, 0), value(ChronoField.MONTH_OF_YEAR, 0), 1);
            date = first.withDayOfMonth(Math.min(value(ChronoField.DAY_OF_MONTH, 0), strict ? 31 : first.lengthOfMonth()));
        } else if (has(ChronoField.YEAR) && has(ChronoField.DAY_OF_YEAR)) {
            date = LocalDate.ofYearDay(value(ChronoField.YEAR, 0), value(ChronoField.DAY_OF_YEAR, 0));
        }
        resolved = date;
        if (has(ChronoField.HOUR_OF_DAY) || has(ChronoField.CLOCK_HOUR_OF_DAY) || has(ChronoField.AMPM_OF_DAY)) {
            LocalTime time = LocalTime.of(hour(), value(ChronoField.MINUTE_OF_HOUR, 0), value(ChronoField.SECOND_OF_MINUTE, 0),
                value(ChronoField.NANO_OF_SECOND, 0));
            ZoneId place = zoneOr(fallback);
            resolved = date == null ? time : place == null ? date.atTime(time) : date.atTime(time).atZone(place);
        }
        if (zone == null) zone = fallback;
        return this;
    }

    /** As SimpleDateFormat does it: missing fields are those of 1970, and if lenient, the 32nd of January is in February. */
    public long toMillis(ZoneId fallback, boolean lenient) {
        if (!lenient) resolve(null, true);
        LocalDate date = LocalDate.of(value(ChronoField.YEAR, 1970), 1, 1).plusMonths(value(ChronoField.MONTH_OF_YEAR, 1) - 1)
            .plusDays(value(ChronoField.DAY_OF_MONTH, value(ChronoField.DAY_OF_YEAR, 1)) - 1);
        long seconds = (hour() * 60L + value(ChronoField.MINUTE_OF_HOUR, 0)) * 60 + value(ChronoField.SECOND_OF_MINUTE, 0);
        return (date.atStartOfDay(zoneOr(fallback)).toEpochSecond() + seconds) * 1000 + value(ChronoField.MILLI_OF_SECOND, 0);
    }

    private boolean isResolved(TemporalField field) { return resolved != null && resolved.isSupported(field); }
    public boolean isSupported(TemporalField field) { return isResolved(field) || has((ChronoField) field); }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        return isResolved(field) ? resolved.getLong(field) : value((ChronoField) field, 0);
    }

    public String toString() { return "{},ISO" + (resolved == null ? "" : " resolved to " + resolved); }
}
