package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import playground.internal.DatePattern;

public class Date implements Serializable, Cloneable, Comparable<Date> {
    private long millis;

    public Date() { this(System.currentTimeMillis()); }
    public Date(long millis) { this.millis = millis; }
    public Date(int year, int month, int day) { this(year, month, day, 0, 0); }
    public Date(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis());
    }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

    ZonedDateTime zoned() { return DatePattern.gregorian(millis, ZoneId.systemDefault()); }

    public long getTime() { return millis; }
    public void setTime(long millis) { this.millis = millis; }
    public int getYear() { return zoned().getYear() - 1900; }
    public int getMonth() { return zoned().getMonthValue() - 1; }
    public int getDate() { return zoned().getDayOfMonth(); }
    public int getDay() { return zoned().getDayOfWeek().getValue() % 7; }
    public int getHours() { return zoned().getHour(); }
    public int getMinutes() { return zoned().getMinute(); }
    public int getSeconds() { return zoned().getSecond(); }
    public void setHours(int hours) { millis += (hours - getHours()) * 3600000L; }
    public void setMinutes(int minutes) { millis += (minutes - getMinutes()) * 60000L; }
    public void setSeconds(int seconds) { millis += (seconds - getSeconds()) * 1000L; }
    public Instant toInstant() { return Instant.ofEpochMilli(millis); }
    public boolean before(Date other) { return millis < other.millis; }
    public boolean after(Date other) { return millis > other.millis; }
    public int compareTo(Date other) { return Long.compare(millis, other.millis); }
    public boolean equals(Object other) { return other instanceof Date that && millis == that.millis; }
    public int hashCode() { return Long.hashCode(millis); }
    public Object clone() { return new Date(millis); }
    public String toString() { return new DatePattern("EEE MMM dd HH:mm:ss z y", true).format(zoned(), null); }
    public String toLocaleString() { return DateFormat.getDateTimeInstance().format(this); }
}
