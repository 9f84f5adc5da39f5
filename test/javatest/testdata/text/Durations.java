import java.time.*;
import java.time.temporal.*;
import java.util.concurrent.*;

public class Durations {
    public static void main(String[] args) throws Exception {
        for (Duration d : new Duration[] {Duration.ZERO, Duration.ofMillis(1500), Duration.ofMillis(-1), Duration.ofSeconds(-90),
            Duration.ofDays(2).plusMinutes(5), Duration.parse("P1DT2H3.25S")}) {
            show(d, d.getSeconds(), d.getNano(), d.toMillis(), d.toMinutes(), d.toHoursPart(), d.multipliedBy(3), d.dividedBy(7), d.abs(),
                d.compareTo(Duration.ofSeconds(1)), d.hashCode());
        }
        Instant start = Instant.ofEpochMilli(1700000000123L), end = start.plus(Duration.ofHours(30)).minusNanos(1000);
        show(start, end, Instant.EPOCH, Duration.between(start, end), Duration.between(end, start), ChronoUnit.HOURS.between(start, end),
            start.until(end, ChronoUnit.MILLIS));
        show(start.truncatedTo(ChronoUnit.MINUTES), start.isBefore(end), Instant.parse("2024-02-29T10:15:30.5Z").toEpochMilli(),
            Instant.ofEpochMilli(-1), ChronoUnit.HALF_DAYS, Duration.of(3, ChronoUnit.MICROS));
        attempt(() -> start.plus(1, ChronoUnit.MONTHS));
        attempt(() -> Duration.parse("5s"));
        Instant before = Instant.now();
        Thread.sleep(20);
        show(Duration.between(before, Instant.now()).toMillis() >= 19, LocalDate.now(Clock.fixed(start, ZoneOffset.UTC)));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
