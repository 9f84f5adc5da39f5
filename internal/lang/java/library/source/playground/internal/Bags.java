package playground.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/** Collections taken as bags, for both releases of Commons Collections. */
public final class Bags {
    private Bags() {}

    public static Map<Object, Integer> counts(Iterable<?> elements) {
        Map<Object, Integer> counts = new HashMap<Object, Integer>();
        for (Object e : elements) counts.put(e, counts.getOrDefault(e, 0) + 1);
        return counts;
    }

    /** Each element of a set, as often as a function of its counts in the two bags says. */
    public static <T> List<T> combine(Set<T> distinct, Iterable<? extends T> a, Iterable<? extends T> b,
            IntBinaryOperator count) {
        for (T e : a) distinct.add(e);
        for (T e : b) distinct.add(e);
        Map<Object, Integer> inA = counts(a), inB = counts(b);
        List<T> result = new ArrayList<T>();
        for (T e : distinct) result.addAll(
                Collections.nCopies(count.applyAsInt(inA.getOrDefault(e, 0), inB.getOrDefault(e, 0)), e));
        return result;
    }

    public static <T> List<T> subtract(Iterable<? extends T> a, Iterable<?> b) {
        Map<Object, Integer> owed = counts(b);
        List<T> result = new ArrayList<T>();
        for (T e : a) if (owed.merge(e, -1, (x, y) -> x + y) < 0) result.add(e);
        return result;
    }
}
