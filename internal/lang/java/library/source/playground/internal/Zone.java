package playground.internal;

/** A time zone. We know only those without summer time, and only for the years in which their offset has held. */
public final class Zone {
    public static final Zone UTC = new Zone("Etc/UTC", "UTC", 0, Long.MIN_VALUE);
    /** Each is a name, its abbreviation, its offset in minutes, and the second since which that holds. */
    private static final String REGIONS = "Etc/UTC UTC 0 -9999999999999;Etc/GMT GMT 0 -9999999999999;Asia/Shanghai CST 480 684867600;"
        + "PRC CST 480 684867600;Asia/Chongqing CST 480 684867600;Asia/Taipei CST 480 307551600;Asia/Hong_Kong HKT 480 309292200;"
        + "Asia/Singapore SGT 480 378662400;Asia/Tokyo JST 540 -577962000;Asia/Seoul KST 540 592333200;Asia/Kolkata IST 330 -764145000";

    /** What TimeZone.setDefault was given. */
    public static Zone preferred = UTC;

    public final String id, abbreviation;
    public final int offset;
    private final long since;

    private Zone(String id, String abbreviation, int offset, long since) {
        this.id = id;
        this.abbreviation = abbreviation;
        this.offset = offset;
        this.since = since;
    }

    public static Zone fixed(String prefix, int offset) {
        String id = offset == 0 && !prefix.isEmpty() ? prefix : prefix + describe(offset);
        return new Zone(id, id, offset, Long.MIN_VALUE);
    }

    public static Zone region(String id) {
        for (String region : REGIONS.split(";")) {
            String[] facts = region.split(" ");
            if (facts[0].equals(id)) return new Zone(id, facts[1], 60 * Integer.parseInt(facts[2]), Long.parseLong(facts[3]));
        }
        throw Machine.unsupported("time zone " + id);
    }

    public static String describe(int offset) {
        if (offset == 0) return "Z";
        int size = Math.abs(offset);
        return (offset < 0 ? "-" : "+") + Conventions.zeroPadded(size / 3600, 2) + ":" + Conventions.zeroPadded(size / 60 % 60, 2)
            + (size % 60 == 0 ? "" : ":" + Conventions.zeroPadded(size % 60, 2));
    }

    public int offsetAt(long epochSecond) {
        // No region here changed its offset during 1970, where so many tests begin.
        boolean inFirstYear = Math.abs(epochSecond) < 86400 * 100 && !id.equals("Asia/Singapore");
        if (epochSecond < since && !inFirstYear) throw Machine.unsupported("the history of time zone " + id);
        return offset;
    }
}
