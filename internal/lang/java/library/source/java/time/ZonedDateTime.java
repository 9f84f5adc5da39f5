package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import playground.internal.ParsedDate;

public final class ZonedDateTime extends Placed<ZonedDateTime> {
    private ZonedDateTime(LocalDateTime local, ZoneId zone) { super(local, zone); }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static ZonedDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }
    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return new ZonedDateTime(local, zone); }
    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) { return of(date.atTime(time), zone); }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return of(LocalDateTime.ofInstant(instant, zone), zone); }
    public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME); }
    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, ZonedDateTime::from); }

    public static ZonedDateTime from(TemporalAccessor source) {
        ZoneId region = source instanceof Placed<?> placed ? placed.zone : source instanceof ParsedDate parsed ? parsed.zone : null;
        ZoneOffset offset = offsetOf(source, "ZonedDateTime");
        return ofInstant(Instant.from(source), region != null ? region : offset);
    }

    ZonedDateTime at(LocalDateTime other) { return of(other, zone); }
    public ZoneId getZone() { return zone; }
    public ZonedDateTime withZoneSameInstant(ZoneId other) { return ofInstant(toInstant(), other); }
    public ZonedDateTime withZoneSameLocal(ZoneId other) { return of(local, other); }
    public OffsetDateTime toOffsetDateTime() { return local.atOffset(getOffset()); }
    public int hashCode() { return local.hashCode() ^ getOffset().hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3); }
}
