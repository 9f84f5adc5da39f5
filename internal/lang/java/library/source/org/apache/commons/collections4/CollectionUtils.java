package org.apache.commons.collections4;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import playground.internal.Bags;

public class CollectionUtils {
    private CollectionUtils() {}

    public static boolean isEmpty(Collection<?> c) { return c == null || c.isEmpty(); }
    public static boolean isNotEmpty(Collection<?> c) { return !isEmpty(c); }
    public static <T> Collection<T> emptyIfNull(Collection<T> c) { return c == null ? Collections.<T>emptyList() : c; }
    public static <T> boolean addIgnoreNull(Collection<T> c, T e) { return e != null && c.add(e); }
    public static boolean containsAny(Collection<?> a, Collection<?> b) { return !Collections.disjoint(a, b); }
    public static boolean containsAll(Collection<?> a, Collection<?> b) { return a.containsAll(b); }

    public static boolean isEqualCollection(Collection<?> a, Collection<?> b) {
        return Bags.counts(a).equals(Bags.counts(b));
    }

    public static boolean isSubCollection(Collection<?> a, Collection<?> b) {
        return Bags.<Object>subtract(a, b).isEmpty();
    }

    public static <T> Collection<T> subtract(Iterable<? extends T> a, Iterable<? extends T> b) {
        return Bags.<T>subtract(a, b);
    }

    public static <T> Collection<T> union(Iterable<? extends T> a, Iterable<? extends T> b) {
        return Bags.<T>combine(new HashSet<T>(), a, b, (x, y) -> Math.max(x, y));
    }

    public static <T> Collection<T> intersection(Iterable<? extends T> a, Iterable<? extends T> b) {
        return Bags.<T>combine(new HashSet<T>(), a, b, (x, y) -> Math.min(x, y));
    }

    public static <T> Collection<T> disjunction(Iterable<? extends T> a, Iterable<? extends T> b) {
        return Bags.<T>combine(new HashSet<T>(), a, b, (x, y) -> Math.abs(x - y));
    }
}
