package java.util;

import java.util.function.Supplier;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }

    public static boolean deepEquals(Object a, Object b) {
        return Arrays.deepEquals(new Object[] {a}, new Object[] {b});
    }

    public static int hashCode(Object o) { return o == null ? 0 : o.hashCode(); }
    public static String toString(Object o) { return String.valueOf(o); }
    public static String toString(Object o, String ifNull) { return o == null ? ifNull : o.toString(); }
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }
    public static boolean isNull(Object o) { return o == null; }
    public static boolean nonNull(Object o) { return o != null; }

    public static int hash(Object... values) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) hash = 31 * hash + (value == null ? 0 : value.hashCode());
        return hash;
    }

    public static <T> T requireNonNull(T o) {
        if (o == null) throw new NullPointerException();
        return o;
    }

    public static <T> T requireNonNull(T o, String message) {
        if (o == null) throw new NullPointerException(message);
        return o;
    }

    public static <T> T requireNonNull(T o, Supplier<String> message) {
        if (o == null) throw new NullPointerException(message == null ? null : message.get());
        return o;
    }

    public static <T> T requireNonNullElse(T o, T other) { return o != null ? o : requireNonNull(other, "defaultObj"); }

    public static <T> T requireNonNullElseGet(T o, Supplier<? extends T> other) {
        return o != null ? o : requireNonNull(requireNonNull(other, "supplier").get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) throw outOfBounds("Index " + index, length);
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw outOfBounds("Range [" + from + ", " + to + ")", length);
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        if (from < 0 || size < 0 || length < 0 || size > length - from) {
            throw outOfBounds("Range [" + from + ", " + from + " + " + size + ")", length);
        }
        return from;
    }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) throw outOfBounds("Index " + index, length);
        return index;
    }

    public static long checkFromToIndex(long from, long to, long length) {
        if (from < 0 || from > to || to > length) throw outOfBounds("Range [" + from + ", " + to + ")", length);
        return from;
    }

    public static long checkFromIndexSize(long from, long size, long length) {
        if (from < 0 || size < 0 || length < 0 || size > length - from) {
            throw outOfBounds("Range [" + from + ", " + from + " + " + size + ")", length);
        }
        return from;
    }

    private static IndexOutOfBoundsException outOfBounds(String what, long length) {
        return new IndexOutOfBoundsException(what + " out of bounds for length " + length);
    }
}
