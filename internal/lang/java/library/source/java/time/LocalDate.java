package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.stream.Stream;
import playground.internal.Conventions;

public final class LocalDate implements HasDate<LocalDate>, TemporalAdjuster, Comparable<LocalDate> {
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1), MIN = new LocalDate(-999999999, 1, 1),
        MAX = new LocalDate(999999999, 12, 31);

    private final int year, month, day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }
    public static LocalDate now(ZoneId zone) { return LocalDateTime.now(zone).toLocalDate(); }
    public static LocalDate now(Clock clock) { return LocalDateTime.now(clock).toLocalDate(); }
    public static LocalDate ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone).toLocalDate(); }
    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate from(TemporalAccessor source) {
        return ofEpochDay(Movable.require(source, ChronoField.EPOCH_DAY, "LocalDate"));
    }

    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }
    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDate::from); }

    public static LocalDate of(int year, int month, int day) {
        ChronoField.YEAR.checkValidValue(year);
        ChronoField.MONTH_OF_YEAR.checkValidValue(month);
        if (ChronoField.DAY_OF_MONTH.checkValidValue(day) <= monthLength(year, month)) return new LocalDate(year, month, day);
        throw new DateTimeException(day == 29 ? notLeap("February 29", year) : "Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public static LocalDate ofYearDay(int year, int day) {
        LocalDate date = of(year, 1, 1).plusDays(ChronoField.DAY_OF_YEAR.checkValidValue(day) - 1);
        if (date.year != year) throw new DateTimeException(notLeap("DayOfYear 366", year));
        return date;
    }

    private static String notLeap(String date, int year) { return "Invalid date '" + date + "' as '" + year + "' is not a leap year"; }

    public static LocalDate ofEpochDay(long epochDay) {
        long year = 1971 + Math.floorDiv(epochDay * 400, 146097);
        while (firstDay(year, 1) > epochDay) year--;
        int month = (int) (epochDay - firstDay(year, 1)) / 31 + 1;
        if (month < 12 && firstDay(year, month + 1) <= epochDay) month++;
        return new LocalDate((int) year, month, (int) (epochDay - firstDay(year, month)) + 1);
    }

    /** Counts years from March, which puts the leap day last. */
    private static long firstDay(long year, int month) {
        if (month <= 2) year--;
        return 365 * year + (year >> 2) - Math.floorDiv(year, 100L) + Math.floorDiv(year, 400L)
            + (153 * ((month + 9) % 12) + 2) / 5 - 719468;
    }

    static int monthLength(int year, int month) { return month == 12 ? 31 : (int) (firstDay(year, month + 1) - firstDay(year, month)); }

    private LocalDate inMonth(long monthsSinceYearZero) {
        int newYear = ChronoField.YEAR.checkValidIntValue(Math.floorDiv(monthsSinceYearZero, 12)),
            newMonth = Math.floorMod(monthsSinceYearZero, 12) + 1;
        return new LocalDate(newYear, newMonth, Math.min(day, monthLength(newYear, newMonth)));
    }

    private long months() { return year * 12L + month - 1; }

    public long toEpochDay() { return firstDay(year, month) + day - 1; }
    public boolean isLeapYear() { return monthLength(year, 2) == 29; }
    public int lengthOfMonth() { return monthLength(year, month); }
    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }
    public boolean isSupported(TemporalField field) { return field.isDateBased(); }

    public long getLong(TemporalField field) {
        return switch ((ChronoField) field) {
            case DAY_OF_WEEK -> Math.floorMod(toEpochDay() + 3, 7) + 1;
            case DAY_OF_MONTH -> day;
            case DAY_OF_YEAR -> toEpochDay() - firstDay(year, 1) + 1;
            case EPOCH_DAY -> toEpochDay();
            case MONTH_OF_YEAR -> month;
            case YEAR_OF_ERA -> year > 0 ? year : 1 - year;
            case YEAR -> year;
            case ERA -> year > 0 ? 1 : 0;
            default -> throw Movable.lacks(field);
        };
    }

    public LocalDate with(TemporalField field, long value) {
        long change = ((ChronoField) field).checkValidValue(value) - getLong(field);
        return switch ((ChronoField) field) {
            case DAY_OF_MONTH -> of(year, month, (int) value);
            case DAY_OF_YEAR -> ofYearDay(year, (int) value);
            case MONTH_OF_YEAR -> plusMonths(change);
            case YEAR -> plusYears(change);
            case YEAR_OF_ERA -> plusYears(year > 0 ? change : -change);
            case ERA -> change == 0 ? this : withYear(1 - year);
            default -> plusDays(change);
        };
    }

    private static long count(TemporalUnit unit, ChronoUnit smaller) {
        if (!unit.isDateBased()) throw Movable.lacks(unit);
        return unit.getDuration().getSeconds() / smaller.getDuration().getSeconds();
    }

    public LocalDate plus(long amount, TemporalUnit unit) {
        long months = count(unit, ChronoUnit.MONTHS);
        return months > 0 ? inMonth(months() + amount * months) : ofEpochDay(toEpochDay() + amount * count(unit, ChronoUnit.DAYS));
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDate other = from(end);
        long months = count(unit, ChronoUnit.MONTHS);
        if (months > 0) return ((other.months() - months()) * 32 + other.day - day) / 32 / months;
        return (other.toEpochDay() - toEpochDay()) / count(unit, ChronoUnit.DAYS);
    }

    public Period until(LocalDate end) {
        long months = until(end, ChronoUnit.MONTHS), days = end.day - day;
        if (months < end.months() - months()) days = end.toEpochDay() - plusMonths(months).toEpochDay();
        else if (months > end.months() - months()) days -= end.lengthOfMonth();
        return Period.of((int) (months / 12), (int) (months % 12), (int) days);
    }

    public Stream<LocalDate> datesUntil(LocalDate end) {
        return Stream.iterate(this, date -> date.isBefore(end), date -> date.plusDays(1));
    }

    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(LocalTime.of(hour, minute)); }
    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }
    public LocalDateTime atTime(int hour, int minute, int second, int nano) { return atTime(LocalTime.of(hour, minute, second, nano)); }
    public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }
    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.EPOCH_DAY, toEpochDay()); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }
    public boolean isAfter(LocalDate other) { return compareTo(other) > 0; }
    public boolean isBefore(LocalDate other) { return compareTo(other) < 0; }
    public boolean isEqual(LocalDate other) { return compareTo(other) == 0; }

    public int compareTo(LocalDate other) {
        return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
    }

    public boolean equals(Object other) { return other instanceof LocalDate that && isEqual(that); }
    public int hashCode() { return year & 0xfffff800 ^ (year << 11) + (month << 6) + day; }

    public String toString() {
        return (year > 9999 ? "+" : "") + Conventions.zeroPadded(year, 4) + "-" + Conventions.zeroPadded(month, 2) + "-"
            + Conventions.zeroPadded(day, 2);
    }
}
