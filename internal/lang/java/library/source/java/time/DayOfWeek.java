package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import playground.internal.Conventions;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        return values()[day - 1];
    }

    public int getValue() { return ordinal() + 1; }
    public DayOfWeek plus(long days) { return values()[Math.floorMod(ordinal() + days, 7)]; }
    public DayOfWeek minus(long days) { return plus(-days); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.DAY_OF_WEEK, getValue()); }
    public boolean isSupported(TemporalField field) { return field == ChronoField.DAY_OF_WEEK; }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw Movable.lacks(field);
        return getValue();
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return Conventions.names('E', style == TextStyle.FULL, locale)[ordinal()];
    }
}
