package org.apache.commons.collections;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.function.IntBinaryOperator;
import playground.internal.Bags;

public class CollectionUtils {
    public CollectionUtils() {}

    public static boolean isEmpty(Collection c) { return c == null || c.isEmpty(); }
    public static boolean isNotEmpty(Collection c) { return !isEmpty(c); }
    public static boolean containsAny(Collection a, Collection b) { return !Collections.disjoint(a, b); }

    public static boolean isEqualCollection(Collection a, Collection b) {
        return Bags.counts(a).equals(Bags.counts(b));
    }

    public static boolean isSubCollection(Collection a, Collection b) { return subtract(a, b).isEmpty(); }
    public static Collection subtract(Collection a, Collection b) { return Bags.<Object>subtract(a, b); }
    public static Collection union(Collection a, Collection b) { return combine(a, b, (x, y) -> Math.max(x, y)); }

    public static Collection intersection(Collection a, Collection b) {
        return combine(a, b, (x, y) -> Math.min(x, y));
    }

    public static Collection disjunction(Collection a, Collection b) {
        return combine(a, b, (x, y) -> Math.abs(x - y));
    }

    private static Collection combine(Collection<?> a, Collection<?> b, IntBinaryOperator count) {
        return Bags.<Object>combine(new HashSet<Object>(a), a, b, count);
    }
}
