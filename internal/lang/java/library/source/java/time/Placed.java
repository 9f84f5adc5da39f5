package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import playground.internal.Machine;

/** A date and time in a zone: what ZonedDateTime and OffsetDateTime share. */
abstract class Placed<T extends Placed<T>> implements HasDate<T>, HasTime<T>, Comparable<T> {
    final LocalDateTime local;
    final ZoneId zone;

    Placed(LocalDateTime local, ZoneId zone) {
        this.local = local;
        this.zone = zone;
    }

    abstract T at(LocalDateTime other);

    static ZoneOffset offsetOf(TemporalAccessor source, String wanted) {
        return ZoneOffset.ofTotalSeconds((int) Movable.require(source, ChronoField.OFFSET_SECONDS, wanted));
    }

    public boolean isSupported(TemporalField field) { return true; }

    public long getLong(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS ? toEpochSecond() : field == ChronoField.OFFSET_SECONDS ? getOffset().getTotalSeconds()
            : local.getLong(field);
    }

    public T with(TemporalField field, long value) {
        if (field == ChronoField.OFFSET_SECONDS) throw Machine.unsupported("with(OFFSET_SECONDS)");
        return field == ChronoField.INSTANT_SECONDS ? plusSeconds(value - toEpochSecond()) : at(local.with(field, value));
    }

    public T plus(long amount, TemporalUnit unit) { return at(local.plus(amount, unit)); }

    public long until(Temporal end, TemporalUnit unit) {
        return local.until(LocalDateTime.ofInstant(ZonedDateTime.from(end).toInstant(), zone), unit);
    }

    public ZoneOffset getOffset() {
        return ZoneOffset.ofTotalSeconds(zone.zone.offsetAt(local.toEpochSecond(ZoneOffset.UTC) - zone.zone.offset));
    }

    public LocalDateTime toLocalDateTime() { return local; }
    public LocalDate toLocalDate() { return local.toLocalDate(); }
    public LocalTime toLocalTime() { return local.toLocalTime(); }
    public long toEpochSecond() { return local.toEpochSecond(getOffset()); }
    public Instant toInstant() { return local.toInstant(getOffset()); }
    public boolean isAfter(T other) { return toInstant().isAfter(other.toInstant()); }
    public boolean isBefore(T other) { return toInstant().isBefore(other.toInstant()); }
    public boolean isEqual(T other) { return toInstant().equals(other.toInstant()); }

    public boolean equals(Object other) {
        return other instanceof Placed<?> that && getClass() == that.getClass() && local.equals(that.local) && zone.equals(that.zone);
    }

    public String toString() { return local.toString() + getOffset() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]"); }

    public int compareTo(T other) {
        if (!isEqual(other)) return toInstant().compareTo(other.toInstant());
        return local.equals(other.local) ? zone.getId().compareTo(other.zone.getId()) : local.compareTo(other.local);
    }
}
