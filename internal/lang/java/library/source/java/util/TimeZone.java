package java.util;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import playground.internal.Machine;
import playground.internal.Zone;

public class TimeZone implements Serializable, Cloneable {
    private final Zone zone;

    TimeZone(Zone zone) { this.zone = zone; }

    public static TimeZone getDefault() { return new TimeZone(Zone.preferred); }
    public static void setDefault(TimeZone zone) { Zone.preferred = zone == null ? Zone.UTC : zone.zone; }

    public static TimeZone getTimeZone(ZoneId zone) {
        return getTimeZone(zone.getId().equals("Z") ? "UTC" : zone.getId().replaceFirst("^(UTC)?(?=[-+])", "GMT"));
    }

    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC")) return new TimeZone(Zone.fixed(id, 0));
        // Java takes any name that it does not know for GMT, and knows no UTC+8.
        if (id.equals("GMT") || id.startsWith("UTC")) return new TimeZone(Zone.fixed("GMT", 0));
        if (!id.startsWith("GMT")) return new TimeZone(Zone.region(id));
        return new TimeZone(Zone.fixed("GMT", ZoneOffset.of(id.substring(3).replaceFirst("^(.)(\\d:)", "$10$2")).getTotalSeconds()));
    }

    public String getID() { return zone.id; }
    public int getRawOffset() { return zone.offset * 1000; }
    public int getOffset(long millis) { return zone.offsetAt(millis / 1000) * 1000; }
    public boolean useDaylightTime() { return false; }
    public ZoneId toZoneId() { return zone == Zone.preferred ? ZoneId.systemDefault() : ZoneId.of(zone.id); }
    public boolean equals(Object other) { return other instanceof TimeZone that && zone.id.equals(that.zone.id); }
    public int hashCode() { return zone.id.hashCode(); }
    public String toString() { throw Machine.unsupported("TimeZone.toString"); }
}
