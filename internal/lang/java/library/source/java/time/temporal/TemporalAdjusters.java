package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    private static TemporalAdjuster of(UnaryOperator<LocalDate> change) {
        return temporal -> temporal.with(change.apply(LocalDate.from(temporal)));
    }

    private static int daysFrom(DayOfWeek from, DayOfWeek to) { return Math.floorMod(to.getValue() - from.getValue(), 7); }

    public static TemporalAdjuster firstDayOfMonth() { return of(date -> date.withDayOfMonth(1)); }
    public static TemporalAdjuster lastDayOfMonth() { return of(date -> date.withDayOfMonth(date.lengthOfMonth())); }
    public static TemporalAdjuster firstDayOfNextMonth() { return of(date -> date.withDayOfMonth(1).plusMonths(1)); }
    public static TemporalAdjuster firstDayOfYear() { return of(date -> date.withDayOfYear(1)); }
    public static TemporalAdjuster lastDayOfYear() { return of(date -> date.withDayOfYear(date.lengthOfYear())); }
    public static TemporalAdjuster firstDayOfNextYear() { return of(date -> date.withDayOfYear(1).plusYears(1)); }
    public static TemporalAdjuster firstInMonth(DayOfWeek day) { return of(date -> date.with(firstDayOfMonth()).with(nextOrSame(day))); }
    public static TemporalAdjuster lastInMonth(DayOfWeek day) { return of(date -> date.with(lastDayOfMonth()).with(previousOrSame(day))); }
    public static TemporalAdjuster next(DayOfWeek day) { return of(date -> date.plusDays(1).with(nextOrSame(day))); }
    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return of(date -> date.plusDays(daysFrom(date.getDayOfWeek(), day))); }
    public static TemporalAdjuster previous(DayOfWeek day) { return of(date -> date.minusDays(1).with(previousOrSame(day))); }
    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return of(date -> date.minusDays(daysFrom(day, date.getDayOfWeek()))); }
}
