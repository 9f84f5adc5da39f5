package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import playground.internal.Zone;

public final class ZoneOffset extends ZoneId implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset> {
    public static final ZoneOffset UTC = new ZoneOffset(0);

    private ZoneOffset(int seconds) { super(Zone.fixed("", seconds)); }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        return ofTotalSeconds(ofHours(hours).getTotalSeconds() + minutes * 60);
    }

    public static ZoneOffset ofHours(int hours) {
        if (Math.abs(hours) > 18) {
            throw new DateTimeException("Zone offset hours not in valid range: value " + hours + " is not in the range -18 to 18");
        }
        return ofTotalSeconds(hours * 3600);
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (Math.abs(seconds) > 18 * 3600) throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        return seconds == 0 ? UTC : new ZoneOffset(seconds);
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) return UTC;
        if (!id.matches("[-+](\\d|\\d\\d(:?[0-5]\\d){0,2})")) {
            throw new DateTimeException("Invalid ID for ZoneOffset, invalid format: " + id);
        }
        String digits = (id.length() == 2 ? "0" : "") + id.substring(1).replace(":", "") + "0000";
        int packed = Integer.parseInt(id.charAt(0) + digits.substring(0, 6));
        return ofTotalSeconds(ofHoursMinutes(packed / 10000, packed / 100 % 100).getTotalSeconds() + packed % 100);
    }

    public int getTotalSeconds() { return zone.offset; }
    public int compareTo(ZoneOffset other) { return other.zone.offset - zone.offset; }
    public int hashCode() { return zone.offset; }
    public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.OFFSET_SECONDS, zone.offset); }
    public boolean isSupported(TemporalField field) { return field == ChronoField.OFFSET_SECONDS; }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw Movable.lacks(field);
        return zone.offset;
    }
}
