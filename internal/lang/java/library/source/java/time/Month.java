package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import playground.internal.Conventions;

public enum Month implements TemporalAccessor, TemporalAdjuster {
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
    public boolean isSupported(TemporalField field) { return field == ChronoField.MONTH_OF_YEAR; }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw Movable.lacks(field);
        return getValue();
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return Conventions.names('M', style == TextStyle.FULL, locale)[ordinal()];
    }
}
