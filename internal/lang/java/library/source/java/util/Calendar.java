package java.util;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import playground.internal.DatePattern;
import playground.internal.Machine;

/** The lenient Gregorian calendar, with weeks that begin on Sunday. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5, DAY_OF_MONTH = 5, DAY_OF_YEAR = 6,
        DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14,
        ZONE_OFFSET = 15, DST_OFFSET = 16, AM = 0, PM = 1;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7, SEPTEMBER = 8,
        OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;

    private TimeZone zone;
    private long millis;
    /** The fields as set since the time was last read, which may be out of range; or null. */
    private int[] pending;

    Calendar(TimeZone zone, long millis) {
        this.zone = zone;
        this.millis = millis;
    }

    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    public static Calendar getInstance(Locale locale) { return getInstance(TimeZone.getDefault(), locale); }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        if (!locale.toString().matches("en(_US)?|zh(_CN)?|")) throw Machine.unsupported("the weeks of Locale " + locale);
        return getInstance(zone);
    }

    ZonedDateTime zoned() { return DatePattern.gregorian(getTimeInMillis(), zone.toZoneId()); }

    public long getTimeInMillis() {
        if (pending != null) {
            ZonedDateTime day = LocalDate.of(pending[YEAR], 1,
                1).plusMonths(pending[MONTH]).plusDays(pending[DATE] - 1).atStartOfDay(zone.toZoneId());
            setTimeInMillis((day.toEpochSecond() + pending[HOUR_OF_DAY] * 3600L + pending[MINUTE] * 60L + pending[SECOND]) * 1000
                + pending[MILLISECOND]);
        }
        return millis;
    }

    public void setTimeInMillis(long millis) {
        this.millis = millis;
        pending = null;
    }

    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }
    public final Instant toInstant() { return getTime().toInstant(); }
    public TimeZone getTimeZone() { return zone; }
    public void setTimeZone(TimeZone zone) { this.zone = zone; }
    public int getFirstDayOfWeek() { return SUNDAY; }

    public int get(int field) { return get(zoned(), field); }

    private int get(ZonedDateTime time, int field) {
        return switch (field) {
            case ERA -> 1;
            case YEAR -> time.getYear();
            case MONTH -> time.getMonthValue() - 1;
            case WEEK_OF_YEAR -> (time.plusDays(SATURDAY - get(time, DAY_OF_WEEK)).getDayOfYear() + 6) / 7;
            case WEEK_OF_MONTH -> (time.getDayOfMonth() + SATURDAY - get(time, DAY_OF_WEEK) + 6) / 7;
            case DATE -> time.getDayOfMonth();
            case DAY_OF_YEAR -> time.getDayOfYear();
            case DAY_OF_WEEK -> time.getDayOfWeek().getValue() % 7 + 1;
            case DAY_OF_WEEK_IN_MONTH -> (time.getDayOfMonth() + 6) / 7;
            case AM_PM -> time.getHour() / 12;
            case HOUR -> time.getHour() % 12;
            case HOUR_OF_DAY -> time.getHour();
            case MINUTE -> time.getMinute();
            case SECOND -> time.getSecond();
            case MILLISECOND -> time.getNano() / 1000000;
            case ZONE_OFFSET -> zone.getRawOffset();
            case DST_OFFSET -> 0;
            default -> throw new ArrayIndexOutOfBoundsException("Index " + field + " out of bounds for length 17");
        };
    }

    public void set(int field, int value) {
        int[] kept = {YEAR, MONTH, DATE, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND};
        if (field != YEAR && field != MONTH && field != DATE && field < HOUR_OF_DAY) {
            add(field, value - get(field));
            return;
        }
        if (pending == null) {
            ZonedDateTime time = zoned();
            pending = new int[MILLISECOND + 1];
            for (int each : kept) pending[each] = get(time, each);
        }
        pending[field] = value;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        pending = new int[MILLISECOND + 1];
        set(1970, JANUARY, 1);
    }

    public void add(int field, int amount) {
        ChronoUnit unit = switch (field) {
            case YEAR -> ChronoUnit.YEARS;
            case MONTH -> ChronoUnit.MONTHS;
            case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> ChronoUnit.WEEKS;
            case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> ChronoUnit.DAYS;
            case AM_PM -> ChronoUnit.HALF_DAYS;
            case HOUR, HOUR_OF_DAY -> ChronoUnit.HOURS;
            case MINUTE -> ChronoUnit.MINUTES;
            case SECOND -> ChronoUnit.SECONDS;
            case MILLISECOND -> ChronoUnit.MILLIS;
            default -> throw Machine.unsupported("changing field " + field + " of a Calendar");
        };
        setTimeInMillis(zoned().plus(amount, unit).toInstant().toEpochMilli());
    }

    public int getActualMinimum(int field) { return field <= DAY_OF_WEEK_IN_MONTH && field != MONTH && field != ERA ? 1 : 0; }

    public int getActualMaximum(int field) {
        return switch (field) {
            case MONTH, HOUR -> 11;
            case DATE -> zoned().toLocalDate().lengthOfMonth();
            case DAY_OF_YEAR -> zoned().toLocalDate().lengthOfYear();
            case DAY_OF_WEEK -> SATURDAY;
            case HOUR_OF_DAY -> 23;
            case MINUTE, SECOND -> 59;
            case MILLISECOND -> 999;
            default -> throw Machine.unsupported("Calendar.getActualMaximum(" + field + ")");
        };
    }

    public boolean before(Object other) { return other instanceof Calendar that && compareTo(that) < 0; }
    public boolean after(Object other) { return other instanceof Calendar that && compareTo(that) > 0; }
    public int compareTo(Calendar other) { return Long.compare(getTimeInMillis(), other.getTimeInMillis()); }
    public boolean equals(Object other) { return other instanceof Calendar that && compareTo(that) == 0 && zone.equals(that.zone); }
    public int hashCode() { return Long.hashCode(getTimeInMillis()); }
    public String toString() { throw Machine.unsupported("Calendar.toString"); }

    public Object clone() {
        Calendar copy = getInstance(zone);
        copy.millis = millis;
        copy.pending = pending == null ? null : pending.clone();
        return copy;
    }
}
