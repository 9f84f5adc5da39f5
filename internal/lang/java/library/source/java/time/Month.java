package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;

public enum Month implements TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int month) {
        if (month < 1 || month > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + month);
        return values()[month - 1];
    }

    public int getValue() { return ordinal() + 1; }
    public Month plus(long months) { return values()[Math.floorMod(ordinal() + months, 12)]; }
    public Month minus(long months) { return plus(-months); }
    public int length(boolean leapYear) { return LocalDate.monthLength(leapYear ? 4 : 1, getValue()); }
    public int minLength() { return length(false); }
    public int maxLength() { return length(true); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.MONTH_OF_YEAR, getValue()); }
}
