package java.time;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playground.internal.DatePattern;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);
    static final int BILLION = 1000000000;

    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, BILLION)), Math.floorMod(nanos, BILLION));
    }

    public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }
    public static Duration ofDays(long days) { return ofSeconds(Math.multiplyExact(days, 86400)); }
    public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600)); }
    public static Duration ofMinutes(long minutes) { return ofSeconds(Math.multiplyExact(minutes, 60)); }
    public static Duration ofMillis(long millis) { return ofSeconds(millis / 1000, millis % 1000 * 1000000); }
    public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit.getDuration().seconds > 86400) throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        return unit.getDuration().multipliedBy(amount);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public static Duration parse(CharSequence text) {
        String form = "(?i)([-+]?)P(?=.)(?:(#)D)?(?:T(?=.)(?:(#)H)?(?:(#)M)?(?:(#(?:[.,]\\d{0,9})?)S)?)?".replace("#", "[-+]?\\d+");
        Matcher parts = Pattern.compile(form).matcher(text);
        if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        Duration sum = parts.group(5) == null ? ZERO : ofExact(new BigDecimal(parts.group(5).replace(',', '.')));
        for (int group = 2; group <= 4; group++) {
            if (parts.group(group) != null) {
                sum = sum.plusMinutes(Long.parseLong(parts.group(group)) * (group == 2 ? 1440 : group == 3 ? 60 : 1));
            }
        }
        return parts.group(1).equals("-") ? sum.negated() : sum;
    }

    private static Duration ofExact(BigDecimal seconds) {
        return ofSeconds(seconds.toBigInteger().longValueExact(), seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
    }

    private BigDecimal exact() { return BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nanos, 9)); }

    static long truncationStep(TemporalUnit unit) {
        if (unit.getDuration().seconds > 86400) throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        return unit.getDuration().toNanos();
    }

    /** The number of whole units, rounded toward zero. */
    long in(TemporalUnit unit) {
        Duration size = unit.getDuration();
        if (seconds < 0) return -negated().in(unit);
        return size.seconds > 0 ? seconds / size.seconds
            : Math.addExact(Math.multiplyExact(seconds, BILLION / size.nanos), nanos / size.nanos);
    }

    public long getSeconds() { return seconds; }
    public int getNano() { return nanos; }
    public boolean isZero() { return seconds == 0 && nanos == 0; }
    public boolean isNegative() { return seconds < 0; }
    public long toDays() { return seconds / 86400; }
    public long toHours() { return seconds / 3600; }
    public long toMinutes() { return seconds / 60; }
    public long toSeconds() { return seconds; }

    public long toMillis() {
        return seconds < 0 ? -negated().toMillis() : Math.addExact(Math.multiplyExact(seconds, 1000), nanos / 1000000);
    }

    public long toNanos() { return Math.addExact(Math.multiplyExact(seconds, BILLION), nanos); }
    public long toDaysPart() { return toDays(); }
    public int toHoursPart() { return (int) (toHours() % 24); }
    public int toMinutesPart() { return (int) (toMinutes() % 60); }
    public int toSecondsPart() { return (int) (seconds % 60); }
    public int toMillisPart() { return nanos / 1000000; }
    public int toNanosPart() { return nanos; }

    public Duration plus(Duration other) { return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos); }
    public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }
    public Duration plusDays(long days) { return plus(ofDays(days)); }
    public Duration plusHours(long hours) { return plus(ofHours(hours)); }
    public Duration plusMinutes(long minutes) { return plus(ofMinutes(minutes)); }
    public Duration plusSeconds(long seconds) { return plus(ofSeconds(seconds)); }
    public Duration plusMillis(long millis) { return plus(ofMillis(millis)); }
    public Duration plusNanos(long nanos) { return plus(ofNanos(nanos)); }
    public Duration minus(Duration other) { return plus(other.negated()); }
    public Duration minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
    public Duration minusDays(long days) { return plusDays(-days); }
    public Duration minusHours(long hours) { return plusHours(-hours); }
    public Duration minusMinutes(long minutes) { return plusMinutes(-minutes); }
    public Duration minusSeconds(long seconds) { return plusSeconds(-seconds); }
    public Duration minusMillis(long millis) { return plusMillis(-millis); }
    public Duration minusNanos(long nanos) { return plusNanos(-nanos); }
    public Duration withSeconds(long seconds) { return new Duration(seconds, nanos); }
    public Duration withNanos(int nanos) { return new Duration(seconds, ChronoField.NANO_OF_SECOND.checkValidIntValue(nanos)); }
    public Duration negated() { return ofSeconds(Math.negateExact(seconds), -nanos); }
    public Duration abs() { return isNegative() ? negated() : this; }
    public Duration truncatedTo(TemporalUnit unit) { return of(in(unit), unit); }

    public Duration multipliedBy(long factor) {
        return ofSeconds(Math.addExact(Math.multiplyExact(seconds, factor), factor / BILLION * nanos), factor % BILLION * nanos);
    }

    public long dividedBy(Duration divisor) { return exact().divideToIntegralValue(divisor.exact()).longValueExact(); }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        return ofExact(exact().divide(BigDecimal.valueOf(divisor), RoundingMode.DOWN));
    }

    public Temporal addTo(Temporal temporal) {
        if (seconds != 0) temporal = temporal.plus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? temporal : temporal.plus(nanos, ChronoUnit.NANOS);
    }

    public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }
    public int compareTo(Duration other) { return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos; }
    public boolean equals(Object other) { return other instanceof Duration that && compareTo(that) == 0; }
    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "", text = "PT";
        if (size.toHours() != 0) text += sign + size.toHours() + "H";
        if (size.toMinutesPart() != 0) text += sign + size.toMinutesPart() + "M";
        if (size.toSecondsPart() != 0 || nanos != 0 || seconds == 0) {
            text += sign + size.toSecondsPart() + DatePattern.fraction(size.nanos, 1) + "S";
        }
        return text;
    }
}
