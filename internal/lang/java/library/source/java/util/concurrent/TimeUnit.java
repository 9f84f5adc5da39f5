package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1000), MILLISECONDS(1000_000), SECONDS(1000_000_000), MINUTES(60_000_000_000L),
    HOURS(3600_000_000_000L), DAYS(86400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) return duration / (nanos / unit.nanos);
        long ratio = unit.nanos / nanos, most = Long.MAX_VALUE / ratio;
        return duration > most ? Long.MAX_VALUE : duration < -most ? Long.MIN_VALUE : duration * ratio;
    }

    public ChronoUnit toChronoUnit() { return ordinal() < 3 ? ChronoUnit.values()[ordinal()] : ChronoUnit.valueOf(name()); }

    public long convert(Duration duration) {
        long seconds = duration.getSeconds(), rest = duration.getNano();
        if (seconds < 0 && rest > 0) {
            seconds++;
            rest -= SECONDS.nanos;
        }
        long whole = convert(seconds, SECONDS), sum = whole + rest / nanos;
        return whole > 0 && sum < 0 ? Long.MAX_VALUE : whole < 0 && sum > 0 ? Long.MIN_VALUE : sum;
    }

    public long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }
    public long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }
    public long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }
    public long toSeconds(long duration) { return SECONDS.convert(duration, this); }
    public long toMinutes(long duration) { return MINUTES.convert(duration, this); }
    public long toHours(long duration) { return HOURS.convert(duration, this); }
    public long toDays(long duration) { return DAYS.convert(duration, this); }

    public void sleep(long timeout) throws InterruptedException {
        if (timeout > 0) Thread.sleep(millisUp(timeout));
    }

    public void timedWait(Object monitor, long timeout) throws InterruptedException {
        if (timeout > 0) monitor.wait(millisUp(timeout));
    }

    public void timedJoin(Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) thread.join(millisUp(timeout));
    }

    private long millisUp(long timeout) { return nanos < MILLISECONDS.nanos ? toMillis(timeout - 1) + 1 : toMillis(timeout); }
}
