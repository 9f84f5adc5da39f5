package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;

public final class OffsetDateTime extends Placed<OffsetDateTime> implements TemporalAdjuster {
    private OffsetDateTime(LocalDateTime local, ZoneOffset offset) { super(local, offset); }

    public static OffsetDateTime now() { return ZonedDateTime.now().toOffsetDateTime(); }
    public static OffsetDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) { return new OffsetDateTime(local, offset); }

    public static OffsetDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset offset) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone).toOffsetDateTime(); }

    public static OffsetDateTime from(TemporalAccessor source) {
        return of(LocalDateTime.from(source), offsetOf(source, "OffsetDateTime"));
    }

    public static OffsetDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME); }

    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, OffsetDateTime::from);
    }

    OffsetDateTime at(LocalDateTime other) { return of(other, getOffset()); }
    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) { return ofInstant(toInstant(), other); }
    public ZonedDateTime atZoneSameInstant(ZoneId other) { return toInstant().atZone(other); }
    public ZonedDateTime toZonedDateTime() { return local.atZone(zone); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(local).with(getOffset()); }
    public int hashCode() { return local.hashCode() ^ zone.hashCode(); }
}
