package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import playground.internal.ParsedDate;

/** Gives Temporal's methods the type of the class that has them. */
@SuppressWarnings("unchecked")
interface Movable<T extends Temporal> extends Temporal, Serializable {
    T with(TemporalField field, long value);
    T plus(long amount, TemporalUnit unit);

    default T with(TemporalAdjuster adjuster) { return (T) adjuster.adjustInto(this); }
    default T plus(TemporalAmount amount) { return (T) amount.addTo(this); }
    default T minus(TemporalAmount amount) { return (T) amount.subtractFrom(this); }
    default T minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    static DateTimeException lacks(TemporalField field) { return new UnsupportedTemporalTypeException("Unsupported field: " + field); }
    static DateTimeException lacks(TemporalUnit unit) { return new UnsupportedTemporalTypeException("Unsupported unit: " + unit); }

    static long require(TemporalAccessor source, ChronoField field, String wanted) {
        if (source.isSupported(field)) return source.getLong(field);
        String type = source instanceof ParsedDate ? "java.time.format.Parsed" : source.getClass().getName();
        throw new DateTimeException("Unable to obtain " + wanted + " from TemporalAccessor: " + source + " of type " + type);
    }
}
