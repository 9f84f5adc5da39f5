package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;

public enum DayOfWeek implements TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        return values()[day - 1];
    }

    public int getValue() { return ordinal() + 1; }
    public DayOfWeek plus(long days) { return values()[Math.floorMod(ordinal() + days, 7)]; }
    public DayOfWeek minus(long days) { return plus(-days); }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.DAY_OF_WEEK, getValue()); }
}
