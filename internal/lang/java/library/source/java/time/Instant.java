package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class Instant implements Movable<Instant>, TemporalAdjuster, Comparable<Instant> {
    public static final Instant EPOCH = ofEpochSecond(0), MIN = ofEpochSecond(-31557014167219200L),
        MAX = ofEpochSecond(31556889864403199L, 999999999);

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) { this.sinceEpoch = sinceEpoch; }

    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
    public static Instant now(Clock clock) { return clock.instant(); }
    public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }
    public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }
    public static Instant ofEpochSecond(long seconds, long nanos) { return new Instant(Duration.ofSeconds(seconds, nanos)); }
    public static Instant parse(CharSequence text) { return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from); }

    public static Instant from(TemporalAccessor source) {
        return ofEpochSecond(Movable.require(source, ChronoField.INSTANT_SECONDS, "Instant"), source.get(ChronoField.NANO_OF_SECOND));
    }

    public long getEpochSecond() { return sinceEpoch.getSeconds(); }
    public int getNano() { return sinceEpoch.getNano(); }
    public long toEpochMilli() { return Math.multiplyExact(getEpochSecond(), 1000) + getNano() / 1000000; }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS || field.toString().endsWith("OfSecond");
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw Movable.lacks(field);
        return field == ChronoField.INSTANT_SECONDS ? getEpochSecond() : LocalTime.ofNanoOfDay(getNano()).getLong(field);
    }

    public Instant with(TemporalField field, long value) {
        if (!isSupported(field)) throw Movable.lacks(field);
        return field == ChronoField.INSTANT_SECONDS ? ofEpochSecond(value, getNano())
            : ofEpochSecond(getEpochSecond(), LocalTime.MIN.with(field, value).getNano());
    }

    private static TemporalUnit exact(TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS) throw Movable.lacks(unit);
        return unit;
    }

    public Instant plus(long amount, TemporalUnit unit) { return new Instant(sinceEpoch.plus(amount, exact(unit))); }
    public Instant plusSeconds(long seconds) { return new Instant(sinceEpoch.plusSeconds(seconds)); }
    public Instant plusMillis(long millis) { return new Instant(sinceEpoch.plusMillis(millis)); }
    public Instant plusNanos(long nanos) { return new Instant(sinceEpoch.plusNanos(nanos)); }
    public Instant minusSeconds(long seconds) { return plusSeconds(-seconds); }
    public Instant minusMillis(long millis) { return plusMillis(-millis); }
    public Instant minusNanos(long nanos) { return plusNanos(-nanos); }
    public Instant truncatedTo(TemporalUnit unit) { return atZone(ZoneOffset.UTC).truncatedTo(unit).toInstant(); }
    public long until(Temporal end, TemporalUnit unit) { return from(end).sinceEpoch.minus(sinceEpoch).in(exact(unit)); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }
    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.ofInstant(this, offset); }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.INSTANT_SECONDS, getEpochSecond()).with(ChronoField.NANO_OF_SECOND, getNano());
    }

    public boolean isAfter(Instant other) { return compareTo(other) > 0; }
    public boolean isBefore(Instant other) { return compareTo(other) < 0; }
    public int compareTo(Instant other) { return sinceEpoch.compareTo(other.sinceEpoch); }
    public boolean equals(Object other) { return other instanceof Instant that && compareTo(that) == 0; }
    public int hashCode() { return sinceEpoch.hashCode(); }

    public String toString() {
        LocalDateTime utc = LocalDateTime.ofInstant(this, ZoneOffset.UTC);
        return utc + (utc.getSecond() == 0 && getNano() == 0 ? ":00Z" : "Z");
    }
}
