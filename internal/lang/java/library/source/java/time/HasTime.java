package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalUnit;

/** What the classes with a time of day share. */
interface HasTime<T extends Temporal> extends Movable<T> {
    default int getHour() { return get(ChronoField.HOUR_OF_DAY); }
    default int getMinute() { return get(ChronoField.MINUTE_OF_HOUR); }
    default int getSecond() { return get(ChronoField.SECOND_OF_MINUTE); }
    default int getNano() { return get(ChronoField.NANO_OF_SECOND); }

    default T withHour(int hour) { return with(ChronoField.HOUR_OF_DAY, hour); }
    default T withMinute(int minute) { return with(ChronoField.MINUTE_OF_HOUR, minute); }
    default T withSecond(int second) { return with(ChronoField.SECOND_OF_MINUTE, second); }
    default T withNano(int nano) { return with(ChronoField.NANO_OF_SECOND, nano); }

    default T plusHours(long hours) { return plus(hours, ChronoUnit.HOURS); }
    default T plusMinutes(long minutes) { return plus(minutes, ChronoUnit.MINUTES); }
    default T plusSeconds(long seconds) { return plus(seconds, ChronoUnit.SECONDS); }
    default T plusNanos(long nanos) { return plus(nanos, ChronoUnit.NANOS); }
    default T minusHours(long hours) { return plusHours(-hours); }
    default T minusMinutes(long minutes) { return plusMinutes(-minutes); }
    default T minusSeconds(long seconds) { return plusSeconds(-seconds); }
    default T minusNanos(long nanos) { return plusNanos(-nanos); }

    default T truncatedTo(TemporalUnit unit) { return minusNanos(getLong(ChronoField.NANO_OF_DAY) % Duration.truncationStep(unit)); }
    default String format(DateTimeFormatter formatter) { return formatter.format(this); }
}
