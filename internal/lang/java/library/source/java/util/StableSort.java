package java.util;

/**
 * A merge sort. Below 32 elements it makes the JDK's comparisons in the JDK's order, so that even a comparator that
 * breaks its contract gives the same result.
 */
final class StableSort {
    private StableSort() {}

    static void sort(Object[] a, int from, int to, Comparator<?> order) {
        if (to - from < 2) return;
        if (to - from < 32) insertAll(a, from, to, (Comparator<Object>) order);
        else mergeSort(a, from, to, NaturalOrder.or(order), new Object[(to - from) / 2]);
    }

    private static void mergeSort(Object[] a, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < 8) {
            insertAll(a, from, to, order);
            return;
        }
        int right = (from + to) >>> 1, count = right - from, left = 0;
        mergeSort(a, from, right, order, spare);
        mergeSort(a, right, to, order, spare);
        if (order.compare(a[right], a[right - 1]) >= 0) return;
        System.arraycopy(a, from, spare, 0, count);
        while (left < count && right < to) a[from++] = order.compare(a[right], spare[left]) < 0 ? a[right++] : spare[left++];
        System.arraycopy(spare, left, a, from, count - left);
    }

    private static void insertAll(Object[] a, int from, int to, Comparator<Object> order) {
        for (int next = orderedPrefix(a, from, to, order); next < to; next++) {
            Object item = a[next];
            int low = from, high = next;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (precedes(item, a[middle], order)) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(a, low, a, low + 1, next - low);
            a[low] = item;
        }
    }

    /** Finds the end of the first stretch that goes one way, and turns the stretch round if it goes down. */
    private static int orderedPrefix(Object[] a, int from, int to, Comparator<Object> order) {
        boolean falling = precedes(a[from + 1], a[from], order);
        int end = from + 2;
        while (end < to && precedes(a[end], a[end - 1], order) == falling) end++;
        for (int i = from, j = end - 1; falling && i < j; i++, j--) {
            Object moved = a[i];
            a[i] = a[j];
            a[j] = moved;
        }
        return end;
    }

    private static boolean precedes(Object a, Object b, Comparator<Object> order) {
        return (order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare(a, b)) < 0;
    }
}
