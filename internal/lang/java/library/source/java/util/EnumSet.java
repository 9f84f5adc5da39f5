package java.util;

import java.io.Serializable;

public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, String> members;

    private EnumSet(EnumMap<E, String> members) { this.members = members; }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(new EnumMap<E, String>(type));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> set) { return set.clone(); }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = noneOf(type);
        for (E e : type.getEnumConstants()) set.add(e);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> c) {
        if (c instanceof EnumSet) return ((EnumSet<E>) c).clone();
        if (c.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = noneOf(c.iterator().next().getDeclaringClass());
        set.addAll(c);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = allOf(other.members.keyType());
        set.removeAll(other);
        return set;
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = noneOf(first.getDeclaringClass());
        set.add(first);
        for (E e : rest) set.add(e);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(e -> e.ordinal() < from.ordinal() || e.ordinal() > to.ordinal());
        return set;
    }

    public int size() { return members.size(); }
    public boolean contains(Object o) { return members.containsKey(o); }
    public boolean add(E e) { return members.put(e, "") == null; }
    public boolean remove(Object o) { return members.remove(o) != null; }
    public Iterator<E> iterator() { return members.keySet().iterator(); }
    public EnumSet<E> clone() { return new EnumSet<E>(members.clone()); }
}
