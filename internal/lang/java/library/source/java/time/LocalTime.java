package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import playground.internal.Conventions;
import playground.internal.DatePattern;

public final class LocalTime implements HasTime<LocalTime>, TemporalAdjuster, Comparable<LocalTime> {
    private static final long SECOND = 1000000000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR;
    public static final LocalTime MIN = new LocalTime(0), MIDNIGHT = MIN, NOON = new LocalTime(DAY / 2), MAX = new LocalTime(DAY - 1);

    private final long nanos;

    private LocalTime(long nanos) { this.nanos = nanos; }

    public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }
    public static LocalTime now(ZoneId zone) { return LocalDateTime.now(zone).toLocalTime(); }
    public static LocalTime now(Clock clock) { return LocalDateTime.now(clock).toLocalTime(); }
    public static LocalTime ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone).toLocalTime(); }
    public static LocalTime of(int hour, int minute) { return MIN.withHour(hour).withMinute(minute); }
    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute).withSecond(second); }
    public static LocalTime of(int hour, int minute, int second, int nano) { return of(hour, minute, second).withNano(nano); }
    public static LocalTime ofSecondOfDay(long second) { return MIN.with(ChronoField.SECOND_OF_DAY, second); }
    public static LocalTime ofNanoOfDay(long nano) { return new LocalTime(ChronoField.NANO_OF_DAY.checkValidValue(nano)); }

    public static LocalTime from(TemporalAccessor source) {
        return new LocalTime(Movable.require(source, ChronoField.NANO_OF_DAY, "LocalTime"));
    }

    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }
    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalTime::from); }

    /** The nanoseconds in one step of the field. */
    private static long step(TemporalField field) {
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND, NANO_OF_DAY -> 1;
            case MICRO_OF_SECOND -> 1000;
            case MILLI_OF_SECOND, MILLI_OF_DAY -> 1000000;
            case SECOND_OF_MINUTE, SECOND_OF_DAY -> SECOND;
            case MINUTE_OF_HOUR, MINUTE_OF_DAY -> MINUTE;
            case HOUR_OF_AMPM, CLOCK_HOUR_OF_AMPM, HOUR_OF_DAY, CLOCK_HOUR_OF_DAY -> HOUR;
            case AMPM_OF_DAY -> DAY / 2;
            default -> throw Movable.lacks(field);
        };
    }

    /** The nanoseconds after which the field starts again. */
    private static long cycle(TemporalField field) {
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND, MICRO_OF_SECOND, MILLI_OF_SECOND -> SECOND;
            case SECOND_OF_MINUTE -> MINUTE;
            case MINUTE_OF_HOUR -> HOUR;
            case HOUR_OF_AMPM, CLOCK_HOUR_OF_AMPM -> DAY / 2;
            default -> DAY;
        };
    }

    public boolean isSupported(TemporalField field) { return field.isTimeBased(); }

    public long getLong(TemporalField field) {
        long value = nanos % cycle(field) / step(field);
        return value == 0 && (field == ChronoField.CLOCK_HOUR_OF_AMPM || field == ChronoField.CLOCK_HOUR_OF_DAY) ? cycle(field) / HOUR
            : value;
    }

    public LocalTime with(TemporalField field, long value) {
        long step = step(field), cycle = cycle(field), replaced = nanos % cycle;
        if (step >= SECOND) replaced -= nanos % step;
        return new LocalTime(nanos - replaced + ((ChronoField) field).checkValidValue(value) * step % cycle);
    }

    private static long size(TemporalUnit unit) {
        if (!unit.isTimeBased()) throw Movable.lacks(unit);
        return unit.getDuration().toNanos();
    }

    public LocalTime plus(long amount, TemporalUnit unit) {
        return new LocalTime(Math.floorMod(nanos + amount % (DAY / size(unit)) * size(unit), DAY));
    }

    public long until(Temporal end, TemporalUnit unit) { return (from(end).nanos - nanos) / size(unit); }
    public int toSecondOfDay() { return (int) (nanos / SECOND); }
    public long toNanoOfDay() { return nanos; }
    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.NANO_OF_DAY, nanos); }
    public boolean isAfter(LocalTime other) { return nanos > other.nanos; }
    public boolean isBefore(LocalTime other) { return nanos < other.nanos; }
    public int compareTo(LocalTime other) { return Long.compare(nanos, other.nanos); }
    public boolean equals(Object other) { return other instanceof LocalTime that && nanos == that.nanos; }
    public int hashCode() { return Long.hashCode(nanos); }

    public String toString() {
        String text = Conventions.zeroPadded(nanos / HOUR, 2) + ":" + Conventions.zeroPadded(nanos / MINUTE % 60, 2);
        return nanos % MINUTE == 0 ? text
            : text + ":" + Conventions.zeroPadded(nanos / SECOND % 60, 2) + DatePattern.fraction(getNano(), 3);
    }
}
