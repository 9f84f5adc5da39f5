package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

/** What the classes with a date share. */
interface HasDate<T extends Temporal> extends Movable<T> {
    default int getYear() { return get(ChronoField.YEAR); }
    default int getMonthValue() { return get(ChronoField.MONTH_OF_YEAR); }
    default Month getMonth() { return Month.of(getMonthValue()); }
    default int getDayOfMonth() { return get(ChronoField.DAY_OF_MONTH); }
    default int getDayOfYear() { return get(ChronoField.DAY_OF_YEAR); }
    default DayOfWeek getDayOfWeek() { return DayOfWeek.of(get(ChronoField.DAY_OF_WEEK)); }

    default T withYear(int year) { return with(ChronoField.YEAR, year); }
    default T withMonth(int month) { return with(ChronoField.MONTH_OF_YEAR, month); }
    default T withDayOfMonth(int day) { return with(ChronoField.DAY_OF_MONTH, day); }
    default T withDayOfYear(int day) { return with(ChronoField.DAY_OF_YEAR, day); }

    default T plusYears(long years) { return plus(years, ChronoUnit.YEARS); }
    default T plusMonths(long months) { return plus(months, ChronoUnit.MONTHS); }
    default T plusWeeks(long weeks) { return plus(weeks, ChronoUnit.WEEKS); }
    default T plusDays(long days) { return plus(days, ChronoUnit.DAYS); }
    default T minusYears(long years) { return plusYears(-years); }
    default T minusMonths(long months) { return plusMonths(-months); }
    default T minusWeeks(long weeks) { return plusWeeks(-weeks); }
    default T minusDays(long days) { return plusDays(-days); }
}
