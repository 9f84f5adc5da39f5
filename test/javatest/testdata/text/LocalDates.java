import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;

public class LocalDates {
    public static void main(String[] args) throws Exception {
        LocalDate leap = LocalDate.of(2024, Month.FEBRUARY, 29);
        Random random = new Random(3);
        for (int i = 0; i < 40; i++) {
            LocalDate date = LocalDate.ofEpochDay(random.nextInt(i < 30 ? 40000 : 2000000) - 10000L * i % 800000);
            show(date, date.getDayOfWeek(), date.getDayOfYear(), date.plusMonths(13), date.minusWeeks(3), date.isLeapYear(),
                Period.between(date, leap), ChronoUnit.MONTHS.between(leap, date), date.hashCode());
        }
        show(leap.plusYears(1), leap.withMonth(4), leap.with(TemporalAdjusters.next(DayOfWeek.THURSDAY)), leap.with(DayOfWeek.MONDAY),
            leap.with(TemporalAdjusters.lastDayOfYear()), leap.plus(Period.of(1, 1, 1)));
        LocalDateTime time = leap.atTime(23, 59, 30, 120000000);
        show(time, time.plusSeconds(45), time.withNano(0).withSecond(0), time.truncatedTo(ChronoUnit.HOURS),
            time.toLocalTime().plusHours(2), time.toEpochSecond(ZoneOffset.ofHours(8)), time.withMinute(1));
        show(Duration.between(leap.atStartOfDay(), time), ChronoUnit.DAYS.between(time, time.plusHours(47)), LocalTime.MAX,
            LocalTime.of(9, 5).isBefore(LocalTime.NOON), time.compareTo(time.plusDays(3)));
        ZonedDateTime zoned = time.atZone(ZoneId.of("Asia/Shanghai"));
        show(zoned, zoned.toInstant(), zoned.withZoneSameInstant(ZoneId.of("UTC")), zoned.toOffsetDateTime().plusDays(1),
            ZonedDateTime.parse(zoned.toString()).equals(zoned), ZoneId.of("GMT+8"));
        attempt(() -> LocalDate.of(2023, 2, 29));
        attempt(() -> LocalDate.of(2023, 4, 31));
        attempt(() -> LocalDate.of(2023, 13, 1));
        attempt(() -> LocalTime.of(24, 0));
        attempt(() -> leap.plus(Duration.ofHours(1)));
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
