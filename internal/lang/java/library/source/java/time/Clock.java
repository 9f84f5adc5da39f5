package java.time;

import java.util.function.Supplier;

public abstract class Clock {
    protected Clock() {}

    private static Clock of(Supplier<Instant> source, ZoneId zone) {
        return new Clock() {
            public Instant instant() { return source.get(); }
            public ZoneId getZone() { return zone; }
            public Clock withZone(ZoneId other) { return of(source, other); }
        };
    }

    public static Clock system(ZoneId zone) { return of(() -> Instant.now(), zone); }
    public static Clock systemUTC() { return system(ZoneOffset.UTC); }
    public static Clock systemDefaultZone() { return system(ZoneId.systemDefault()); }
    public static Clock fixed(Instant instant, ZoneId zone) { return of(() -> instant, zone); }
    public static Clock offset(Clock base, Duration offset) { return of(() -> base.instant().plus(offset), base.getZone()); }

    public abstract Instant instant();
    public abstract ZoneId getZone();
    public abstract Clock withZone(ZoneId zone);
    public long millis() { return instant().toEpochMilli(); }
}
