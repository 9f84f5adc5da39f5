package playground.internal;

import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.data.Stat;

/** What ZooKeeper's generated records have in common. A field is a number, a String or an Id. */
public final class Jute {
    private Jute() {}

    /** The other fields are null if the peer is of another class. */
    public static int compare(Object[] fields, Object[] others) {
        if (others == null) throw new ClassCastException("Comparing different types of records.");
        for (int i = 0; i < fields.length; i++) {
            int order = fields[i] instanceof Number number ? Long.compare(number.longValue(), ((Number) others[i]).longValue())
                : fields[i] instanceof Id id ? id.compareTo(others[i])
                : ((String) fields[i]).compareTo((String) others[i]);
            if (order != 0) return order;
        }
        return 0;
    }

    public static boolean same(Object[] fields, Object[] others) {
        for (int i = 0; i < fields.length; i++) {
            if (!fields[i].equals(others[i])) return false;
        }
        return true;
    }

    public static void copy(Stat from, Stat to) {
        to.setAversion(from.getAversion());
        to.setCtime(from.getCtime());
        to.setCversion(from.getCversion());
        to.setCzxid(from.getCzxid());
        to.setMtime(from.getMtime());
        to.setMzxid(from.getMzxid());
        to.setPzxid(from.getPzxid());
        to.setVersion(from.getVersion());
        to.setEphemeralOwner(from.getEphemeralOwner());
        to.setDataLength(from.getDataLength());
        to.setNumChildren(from.getNumChildren());
    }

    public static int hash(Object[] fields) {
        int hash = 17;
        for (Object field : fields) hash = 37 * hash + field.hashCode();
        return hash;
    }

    public static String spell(Object[] fields) { return join(fields) + "\n"; }

    private static String join(Object[] fields) {
        String joined = "";
        for (int i = 0; i < fields.length; i++) joined += (i == 0 ? "" : ",") + spellField(fields[i]);
        return joined;
    }

    private static String spellField(Object field) {
        if (field instanceof Id id) return "s{" + join(new Object[] {id.getScheme(), id.getId()}) + "}";
        if (field instanceof String text) {
            return "'" + text.replace("%", "%25").replace("\0", "%00").replace("\n", "%0A").replace("\r", "%0D")
                .replace(",", "%2C").replace("}", "%7D");
        }
        return field == null ? "" : field.toString();
    }
}
