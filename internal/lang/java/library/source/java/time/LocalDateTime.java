package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class LocalDateTime implements HasDate<LocalDateTime>, HasTime<LocalDateTime>, TemporalAdjuster, Comparable<LocalDateTime> {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN), MAX = of(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() { return now(ZoneId.systemDefault()); }
    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static LocalDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }
    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
        return of(year, month.getValue(), day, hour, minute, second, nano);
    }

    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) {
        return ofInstant(Instant.ofEpochSecond(second, nano), offset);
    }

    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }
    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDateTime::from); }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        long second = instant.getEpochSecond() + zone.zone.offsetAt(instant.getEpochSecond());
        return of(LocalDate.ofEpochDay(Math.floorDiv(second, 86400)),
            LocalTime.ofNanoOfDay(Math.floorMod(second, 86400L) * Duration.BILLION + instant.getNano()));
    }

    public static LocalDateTime from(TemporalAccessor source) {
        return of(LocalDate.ofEpochDay(Movable.require(source, ChronoField.EPOCH_DAY, "LocalDateTime")),
            LocalTime.ofNanoOfDay(Movable.require(source, ChronoField.NANO_OF_DAY, "LocalDateTime")));
    }

    public boolean isSupported(TemporalField field) { return field.isDateBased() || field.isTimeBased(); }
    public long getLong(TemporalField field) { return field.isTimeBased() ? time.getLong(field) : date.getLong(field); }

    public LocalDateTime with(TemporalField field, long value) {
        return field.isTimeBased() ? of(date, time.with(field, value)) : of(date.with(field, value), time);
    }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return unit.isDateBased() ? of(date.plus(amount, unit), time)
            : ofInstant(toInstant(ZoneOffset.UTC).plus(amount, unit), ZoneOffset.UTC);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime other = from(end);
        if (unit.isTimeBased()) return toInstant(ZoneOffset.UTC).until(other.toInstant(ZoneOffset.UTC), unit);
        int direction = Integer.signum(other.date.compareTo(date));
        return date.until(other.time.compareTo(time) == -direction ? other.date.minusDays(direction) : other.date, unit);
    }

    public LocalDate toLocalDate() { return date; }
    public LocalTime toLocalTime() { return time; }
    public long toEpochSecond(ZoneOffset offset) { return date.toEpochDay() * 86400 + time.toSecondOfDay() - offset.getTotalSeconds(); }
    public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), getNano()); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }
    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(date).with(time); }
    public boolean isAfter(LocalDateTime other) { return compareTo(other) > 0; }
    public boolean isBefore(LocalDateTime other) { return compareTo(other) < 0; }
    public boolean isEqual(LocalDateTime other) { return compareTo(other) == 0; }
    public int compareTo(LocalDateTime other) { return date.isEqual(other.date) ? time.compareTo(other.time) : date.compareTo(other.date); }
    public boolean equals(Object other) { return other instanceof LocalDateTime that && isEqual(that); }
    public int hashCode() { return date.hashCode() ^ time.hashCode(); }
    public String toString() { return date + "T" + time; }
}
