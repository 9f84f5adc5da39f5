package java.time.temporal;

import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS(0, 1), MICROS(0, 1000), MILLIS(0, 1000000), SECONDS(1, 0), MINUTES(60, 0), HOURS(3600, 0), HALF_DAYS(43200, 0), DAYS(86400, 0),
    WEEKS(604800, 0), MONTHS(2629746, 0), YEARS(31556952, 0), DECADES(315569520, 0), CENTURIES(3155695200L, 0), MILLENNIA(31556952000L, 0);

    private final Duration duration;

    ChronoUnit(long seconds, int nanos) { duration = Duration.ofSeconds(seconds, nanos); }

    public Duration getDuration() { return duration; }
    public boolean isDateBased() { return ordinal() >= DAYS.ordinal(); }
    public boolean isTimeBased() { return !isDateBased(); }
    public boolean isDurationEstimated() { return isDateBased(); }
    public long between(Temporal start, Temporal end) { return start.until(end, this); }
    public String toString() { return ChronoField.camelCase(name()); }
}
