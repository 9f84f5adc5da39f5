package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

public final class Arrays {
    private Arrays() {}

    @SafeVarargs public static <T> List<T> asList(T... elements) {
        return new ArrayList<T>(Objects.requireNonNull(elements));
    }

    private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] a;

        ArrayList(E[] a) { this.a = a; }

        public int size() { return a.length; }
        public E get(int index) { return a[index]; }
        public void sort(Comparator<? super E> order) { StableSort.sort(a, 0, a.length, order); }
        public Spliterator<E> spliterator() { return Spliterators.spliterator(a, Spliterator.ORDERED); }

        public E set(int index, E e) {
            E old = a[index];
            a[index] = e;
            return old;
        }

        public Object[] toArray() { return copyInto(new Object[a.length], a, 0, a.length); }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private int position;

                public boolean hasNext() { return position < a.length; }

                public E next() {
                    if (position == a.length) throw new NoSuchElementException();
                    return a[position++];
                }
            };
        }
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }

    private static int lengthOf(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static <A> A copyInto(A copy, Object original, int from, int count) {
        System.arraycopy(original, from, copy, 0, count);
        return copy;
    }

    /** Spreads the first element of a range over the rest. */
    private static void repeatFirst(Object a, int from, int to) {
        for (int done = 1; done < to - from; done *= 2) {
            System.arraycopy(a, from, a, from + done, Math.min(done, to - from - done));
        }
    }

    private static String listed(int length, IntFunction<Object> element) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < length; i++) text.append(i == 0 ? "" : ", ").append(element.apply(i));
        return text.append("]").toString();
    }

    private static int hashed(int length, IntUnaryOperator hashOf) {
        int hash = 1;
        for (int i = 0; i < length; i++) hash = 31 * hash + hashOf.applyAsInt(i);
        return hash;
    }

    /** Bisects a range, given how the element at an index compares with the key. */
    static int search(int from, int to, IntUnaryOperator orderAt) {
        for (to--; from <= to; ) {
            int middle = (from + to) >>> 1, order = orderAt.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) from = middle + 1;
            else to = middle - 1;
        }
        return ~from;
    }

    private static int mismatch(int length, int otherLength, IntPredicate sameAt) {
        int i = 0;
        while (i < length && i < otherLength && sameAt.test(i)) i++;
        return i == length && i == otherLength ? -1 : i;
    }

    private static int compare(int length, int otherLength, IntUnaryOperator orderAt) {
        int order = 0;
        for (int i = 0; order == 0 && i < length && i < otherLength; i++) order = orderAt.applyAsInt(i);
        return order != 0 ? order : length - otherLength;
    }

    private static native void sortNumbers(Object array, int from, int to);

    // Objects

    public static String toString(Object[] a) { return a == null ? "null" : listed(a.length, i -> a[i]); }
    public static int hashCode(Object[] a) { return Objects.hash(a); }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> order) { return compare(a, b, order) == 0; }

    public static int mismatch(Object[] a, Object[] b) {
        return mismatch(a.length, b.length, i -> Objects.equals(a[i], b[i]));
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return compare(a, b, Comparator.<T>nullsFirst(NaturalOrder.ASCENDING));
    }

    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static <T> void setAll(T[] a, IntFunction<? extends T> generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.apply(i);
    }

    public static <T> void parallelSetAll(T[] a, IntFunction<? extends T> generator) { setAll(a, generator); }

    public static <T> void parallelPrefix(T[] a, BinaryOperator<T> op) {
        for (int i = 1; i < a.length; i++) a[i] = op.apply(a[i - 1], a[i]);
    }

    public static void sort(Object[] a) { StableSort.sort(a, 0, a.length, null); }
    public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { StableSort.sort(a, 0, a.length, order); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] a) { sort(a); }
    public static <T> void parallelSort(T[] a, Comparator<? super T> order) { sort(a, order); }
    public static int binarySearch(Object[] a, Object key) { return binarySearch(a, 0, a.length, key, null); }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return binarySearch(a, 0, a.length, key, order);
    }

    public static <T> T[] copyOf(T[] a, int length) {
        return (T[]) copyOf(a, length, (Class<Object[]>) (Object) a.getClass());
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return (T[]) copyOfRange(a, from, to, (Class<Object[]>) (Object) a.getClass());
    }

    public static <T> Spliterator<T> spliterator(T[] a) { return spliterator(a, 0, a.length); }
    public static <T> Stream<T> stream(T[] a) { return stream(a, 0, a.length); }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        return StreamSupport.stream(spliterator(a, from, to), false);
    }

    public static <T> Spliterator<T> spliterator(T[] a, int from, int to) {
        return Spliterators.spliterator(a, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> a[i] == b[i] ? 0 : order.compare(a[i], b[i]));
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        StableSort.sort(a, from, to, order);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        return search(from, to, i -> NaturalOrder.or(order).compare(a[i], key));
    }

    public static <T, U> T[] copyOf(U[] a, int length, Class<? extends T[]> type) {
        return (T[]) copyInto(Array.newInstance(type.getComponentType(), length), a, 0, Math.min(a.length, length));
    }

    public static <T, U> T[] copyOfRange(U[] a, int from, int to, Class<? extends T[]> type) {
        return (T[]) copyInto(Array.newInstance(type.getComponentType(), lengthOf(from, to)), a, from,
                Math.min(a.length, to) - from);
    }

    private static Object[] slice(Object[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // Nested arrays

    public static String deepToString(Object[] a) { return describe(a, new java.util.ArrayList<Object>()); }

    private static String describe(Object o, List<Object> enclosing) {
        if (!(o instanceof Object[] a)) {
            Object[] boxes = boxed(o);
            return boxes == null ? String.valueOf(o) : toString(boxes);
        }
        if (enclosing.contains(o)) return "[...]";
        enclosing.add(o);
        String text = listed(a.length, i -> describe(a[i], enclosing));
        enclosing.remove(o);
        return text;
    }

    public static int deepHashCode(Object[] a) {
        return a == null ? 0 : hashed(a.length, i -> {
            Object[] inner = boxed(a[i]);
            return inner == null ? Objects.hashCode(a[i]) : deepHashCode(inner);
        });
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && a.length == b.length
                && mismatch(a.length, b.length, i -> sameDeeply(a[i], b[i])) < 0;
    }

    private static boolean sameDeeply(Object a, Object b) {
        if (a instanceof Object[] these) return b instanceof Object[] those && deepEquals(these, those);
        Object[] boxes = boxed(a);
        return boxes == null ? Objects.equals(a, b) : b != null && a.getClass() == b.getClass()
                && equals(boxes, boxed(b));
    }

    /** The elements of any array as objects, or null for what is no array. */
    private static Object[] boxed(Object o) {
        if (o instanceof int[] a) return generated(a.length, i -> a[i]);
        if (o instanceof long[] a) return generated(a.length, i -> a[i]);
        if (o instanceof double[] a) return generated(a.length, i -> a[i]);
        if (o instanceof float[] a) return generated(a.length, i -> a[i]);
        if (o instanceof char[] a) return generated(a.length, i -> a[i]);
        if (o instanceof byte[] a) return generated(a.length, i -> a[i]);
        if (o instanceof short[] a) return generated(a.length, i -> a[i]);
        if (o instanceof boolean[] a) return generated(a.length, i -> a[i]);
        return o instanceof Object[] a ? a : null;
    }

    private static Object[] generated(int length, IntFunction<Object> element) {
        Object[] all = new Object[length];
        setAll(all, element);
        return all;
    }

    // int

    public static String toString(int[] a) { return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i])); }
    public static int hashCode(int[] a) { return a == null ? 0 : hashed(a.length, i -> Integer.hashCode(a[i])); }

    public static boolean equals(int[] a, int[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(int[] a, int[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static int[] copyOf(int[] a, int length) {
        return copyInto(new int[length], a, 0, Math.min(a.length, length));
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return copyInto(new int[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void sort(int[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(int[] a) { sort(a); }
    public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }

    public static void setAll(int[] a, IntUnaryOperator generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i);
    }

    public static void parallelPrefix(int[] a, IntBinaryOperator op) {
        for (int i = 1; i < a.length; i++) a[i] = op.applyAsInt(a[i - 1], a[i]);
    }

    public static IntStream stream(int[] a) { return stream(a, 0, a.length); }

    public static IntStream stream(int[] a, int from, int to) {
        Spliterators.checkRange(from, to, a.length);
        return IntStream.range(from, to).map(i -> a[i]);
    }

    public static int compare(int[] a, int[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Integer.compare(a[i], b[i]));
    }

    public static void fill(int[] a, int from, int to, int value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(int[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Integer.compare(a[i], key));
    }

    private static int[] slice(int[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // long

    public static String toString(long[] a) { return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i])); }
    public static int hashCode(long[] a) { return a == null ? 0 : hashed(a.length, i -> Long.hashCode(a[i])); }

    public static boolean equals(long[] a, long[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(long[] a, long[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static long[] copyOf(long[] a, int length) {
        return copyInto(new long[length], a, 0, Math.min(a.length, length));
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return copyInto(new long[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void sort(long[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(long[] a) { sort(a); }
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }

    public static void setAll(long[] a, IntToLongFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsLong(i);
    }

    public static void parallelPrefix(long[] a, LongBinaryOperator op) {
        for (int i = 1; i < a.length; i++) a[i] = op.applyAsLong(a[i - 1], a[i]);
    }

    public static LongStream stream(long[] a) { return stream(a, 0, a.length); }

    public static LongStream stream(long[] a, int from, int to) {
        Spliterators.checkRange(from, to, a.length);
        return IntStream.range(from, to).mapToLong(i -> a[i]);
    }

    public static int compare(long[] a, long[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Long.compare(a[i], b[i]));
    }

    public static void fill(long[] a, int from, int to, long value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(long[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Long.compare(a[i], key));
    }

    private static long[] slice(long[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // double

    public static String toString(double[] a) {
        return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i]));
    }

    public static int hashCode(double[] a) { return a == null ? 0 : hashed(a.length, i -> Double.hashCode(a[i])); }

    public static boolean equals(double[] a, double[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(double[] a, double[] b) {
        return mismatch(a.length, b.length, i -> Double.compare(a[i], b[i]) == 0);
    }

    public static double[] copyOf(double[] a, int length) {
        return copyInto(new double[length], a, 0, Math.min(a.length, length));
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return copyInto(new double[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void sort(double[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(double[] a) { sort(a); }
    public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }

    public static void setAll(double[] a, IntToDoubleFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsDouble(i);
    }

    public static void parallelPrefix(double[] a, DoubleBinaryOperator op) {
        for (int i = 1; i < a.length; i++) a[i] = op.applyAsDouble(a[i - 1], a[i]);
    }

    public static DoubleStream stream(double[] a) { return stream(a, 0, a.length); }

    public static DoubleStream stream(double[] a, int from, int to) {
        Spliterators.checkRange(from, to, a.length);
        return IntStream.range(from, to).mapToDouble(i -> a[i]);
    }

    public static int compare(double[] a, double[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Double.compare(a[i], b[i]));
    }

    public static void fill(double[] a, int from, int to, double value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(double[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Double.compare(a[i], key));
    }

    private static double[] slice(double[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // float

    public static String toString(float[] a) {
        return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i]));
    }

    public static int hashCode(float[] a) { return a == null ? 0 : hashed(a.length, i -> Float.hashCode(a[i])); }

    public static boolean equals(float[] a, float[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(float[] a, float[] b) {
        return mismatch(a.length, b.length, i -> Float.compare(a[i], b[i]) == 0);
    }

    public static float[] copyOf(float[] a, int length) {
        return copyInto(new float[length], a, 0, Math.min(a.length, length));
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return copyInto(new float[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void sort(float[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(float[] a) { sort(a); }
    public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }

    public static int compare(float[] a, float[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Float.compare(a[i], b[i]));
    }

    public static void fill(float[] a, int from, int to, float value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(float[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Float.compare(a[i], key));
    }

    private static float[] slice(float[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // char

    public static String toString(char[] a) { return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i])); }
    public static int hashCode(char[] a) { return a == null ? 0 : hashed(a.length, i -> Character.hashCode(a[i])); }

    public static boolean equals(char[] a, char[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(char[] a, char[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static char[] copyOf(char[] a, int length) {
        return copyInto(new char[length], a, 0, Math.min(a.length, length));
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return copyInto(new char[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void sort(char[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(char[] a) { sort(a); }
    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }

    public static int compare(char[] a, char[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Character.compare(a[i], b[i]));
    }

    public static void fill(char[] a, int from, int to, char value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(char[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Character.compare(a[i], key));
    }

    private static char[] slice(char[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // byte

    public static String toString(byte[] a) { return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i])); }
    public static int hashCode(byte[] a) { return a == null ? 0 : hashed(a.length, i -> Byte.hashCode(a[i])); }

    public static boolean equals(byte[] a, byte[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(byte[] a, byte[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static byte[] copyOf(byte[] a, int length) {
        return copyInto(new byte[length], a, 0, Math.min(a.length, length));
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return copyInto(new byte[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void sort(byte[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(byte[] a) { sort(a); }
    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }

    public static int compare(byte[] a, byte[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Byte.compare(a[i], b[i]));
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(byte[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Byte.compare(a[i], key));
    }

    private static byte[] slice(byte[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // short

    public static String toString(short[] a) {
        return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i]));
    }

    public static int hashCode(short[] a) { return a == null ? 0 : hashed(a.length, i -> Short.hashCode(a[i])); }

    public static boolean equals(short[] a, short[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(short[] a, short[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static short[] copyOf(short[] a, int length) {
        return copyInto(new short[length], a, 0, Math.min(a.length, length));
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return copyInto(new short[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void sort(short[] a) { sortNumbers(a, 0, a.length); }
    public static void parallelSort(short[] a) { sort(a); }
    public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }

    public static int compare(short[] a, short[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Short.compare(a[i], b[i]));
    }

    public static void fill(short[] a, int from, int to, short value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    public static void sort(short[] a, int from, int to) {
        checkRange(a.length, from, to);
        sortNumbers(a, from, to);
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        checkRange(a.length, from, to);
        return search(from, to, i -> Short.compare(a[i], key));
    }

    private static short[] slice(short[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }

    // boolean

    public static String toString(boolean[] a) {
        return a == null ? "null" : listed(a.length, i -> String.valueOf(a[i]));
    }

    public static int hashCode(boolean[] a) { return a == null ? 0 : hashed(a.length, i -> Boolean.hashCode(a[i])); }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        return equals(slice(a, aFrom, aTo), slice(b, bFrom, bTo));
    }

    public static int mismatch(boolean[] a, boolean[] b) { return mismatch(a.length, b.length, i -> a[i] == b[i]); }

    public static boolean[] copyOf(boolean[] a, int length) {
        return copyInto(new boolean[length], a, 0, Math.min(a.length, length));
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return copyInto(new boolean[lengthOf(from, to)], a, from, Math.min(a.length, to) - from);
    }

    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }

    public static int compare(boolean[] a, boolean[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a.length, b.length, i -> Boolean.compare(a[i], b[i]));
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        checkRange(a.length, from, to);
        if (from < to) a[from] = value;
        repeatFirst(a, from, to);
    }

    private static boolean[] slice(boolean[] a, int from, int to) {
        checkRange(a.length, from, to);
        return copyOfRange(a, from, to);
    }
}
