package java.time;

import java.io.Serializable;
import playground.internal.Zone;

public class ZoneId implements Serializable {
    final Zone zone;

    ZoneId(Zone zone) { this.zone = zone; }

    public static ZoneId systemDefault() { return new ZoneId(Zone.preferred); }

    public static ZoneId of(String id) {
        if (id.length() <= 1 || id.startsWith("+") || id.startsWith("-")) return ZoneOffset.of(id);
        String prefix = id.startsWith("UTC") || id.startsWith("GMT") ? id.substring(0, 3) : null;
        return new ZoneId(prefix == null ? Zone.region(id)
            : Zone.fixed(prefix, id.equals(prefix) ? 0 : ZoneOffset.of(id.substring(3)).getTotalSeconds()));
    }

    public String getId() { return zone.id; }
    public String toString() { return zone.id; }
    public boolean equals(Object other) { return other instanceof ZoneId that && zone.id.equals(that.zone.id); }
    public int hashCode() { return zone.id.hashCode(); }
}
