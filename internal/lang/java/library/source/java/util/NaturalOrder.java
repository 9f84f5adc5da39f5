package java.util;

import java.io.Serializable;

/** The order of Comparable objects, either way. */
final class NaturalOrder implements Comparator<Object>, Serializable {
    static final Comparator<Object> ASCENDING = new NaturalOrder(false), DESCENDING = new NaturalOrder(true);

    private final boolean descending;

    private NaturalOrder(boolean descending) { this.descending = descending; }

    /** The JDK takes a null comparator to mean this order. */
    static Comparator<Object> or(Comparator<?> order) { return order == null ? ASCENDING : (Comparator<Object>) order; }

    public int compare(Object a, Object b) {
        return descending ? ((Comparable<Object>) b).compareTo(a) : ((Comparable<Object>) a).compareTo(b);
    }

    public Comparator<Object> reversed() { return descending ? ASCENDING : DESCENDING; }
}
