package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;

public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = of(0, 0, 0);

    private final int years, months, days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) { return new Period(years, months, days); }
    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return of(0, 0, 7 * weeks); }
    public static Period ofDays(int days) { return of(0, 0, days); }
    public static Period between(LocalDate start, LocalDate end) { return start.until(end); }

    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return years * 12L + months; }
    public boolean isZero() { return equals(ZERO); }
    public boolean isNegative() { return years < 0 || months < 0 || days < 0; }
    public Period plusYears(long count) { return of(years + (int) count, months, days); }
    public Period plusMonths(long count) { return of(years, months + (int) count, days); }
    public Period plusDays(long count) { return of(years, months, days + (int) count); }
    public Period minusYears(long count) { return plusYears(-count); }
    public Period minusMonths(long count) { return plusMonths(-count); }
    public Period minusDays(long count) { return plusDays(-count); }
    public Period multipliedBy(int factor) { return of(years * factor, months * factor, days * factor); }
    public Period negated() { return multipliedBy(-1); }
    public Period normalized() { return of((int) (toTotalMonths() / 12), (int) (toTotalMonths() % 12), days); }

    public Temporal addTo(Temporal temporal) {
        return (toTotalMonths() == 0 ? temporal : temporal.plus(toTotalMonths(), ChronoUnit.MONTHS)).plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }

    public boolean equals(Object other) {
        return other instanceof Period that && years == that.years && months == that.months && days == that.days;
    }

    public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

    public String toString() {
        return "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M") + (days == 0 && !isZero() ? "" : days + "D");
    }
}
