package java.util;

/**
 * Timsort. It asks the comparator what the JDK asks, in the same order, so that one which prints, counts or breaks its
 * contract has the same effect.
 */
final class StableSort {
    private static final int SHORT = 32, STREAK = 7;

    private final Object[] a;
    private final Comparator<Object> order;
    /** Where each sorted run that waits to be merged begins, and where the last one ends. */
    private int[] bounds;
    private int runs;
    /** How often in a row one side of a merge must win before whole stretches are searched for. */
    private int patience = STREAK;

    private StableSort(Object[] a, Comparator<Object> order) {
        this.a = a;
        this.order = order;
    }

    static void sort(Object[] a, int from, int to, Comparator<?> order) {
        if (to - from < 2) return;
        StableSort sort = new StableSort(a, (Comparator<Object>) order);
        if (to - from < SHORT) sort.makeRun(from, to, SHORT);
        else sort.mergeRuns(from, to);
    }

    private int compare(Object x, Object y) {
        return order == null ? ((Comparable<Object>) x).compareTo(y) : order.compare(x, y);
    }

    /** Takes the stretch that already goes one way, lengthens it by insertion if it is short, and returns its end. */
    private int makeRun(int from, int to, int least) {
        if (from + 1 == to) return to;
        boolean falling = compare(a[from + 1], a[from]) < 0;
        int end = from + 2;
        while (end < to && compare(a[end], a[end - 1]) < 0 == falling) end++;
        for (int i = from, j = end - 1; falling && i < j; i++, j--) {
            Object moved = a[i];
            a[i] = a[j];
            a[j] = moved;
        }
        for (; end < to && end < from + least; end++) {
            Object item = a[end];
            int place = bisect(item, 0, a, from, end);
            System.arraycopy(a, place, a, place + 1, end - place);
            a[place] = item;
        }
        return end;
    }

    /** Where a key belongs: after its equals if the bias is 0, and before them if it is 1. */
    private int bisect(Object key, int bias, Object[] items, int low, int high) {
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(key, items[middle]) < bias) high = middle;
            else low = middle + 1;
        }
        return low;
    }

    private void mergeRuns(int from, int to) {
        int least = to - from, shift = 0;
        while (least >> shift >= SHORT) shift++;
        least = (least - 1 >> shift) + 1;
        bounds = new int[50];
        bounds[0] = from;
        while (from < to) {
            bounds[++runs] = from = makeRun(from, to, least);
            while (runs > 1) {
                if (runs > 2 && length(3) <= length(2) + length(1) || runs > 3 && length(4) <= length(3) + length(2)) {
                    mergeSmaller();
                }
                else if (length(2) <= length(1)) merge(runs - 1);
                else break;
            }
        }
        while (runs > 1) mergeSmaller();
    }

    /** The length of the last run but so many, counting from 1. */
    private int length(int back) { return bounds[runs - back + 1] - bounds[runs - back]; }

    private void mergeSmaller() { merge(runs > 2 && length(3) < length(1) ? runs - 2 : runs - 1); }

    /** Merges the runs on either side of a bound, apart from their ends that are in place already. */
    private void merge(int bound) {
        int from = bounds[bound - 1], middle = bounds[bound], to = bounds[bound + 1];
        System.arraycopy(bounds, bound + 1, bounds, bound, runs-- - bound);
        from += new Side(from, middle, 1, 0).lead(a[middle]);
        if (from == middle) return;
        to -= new Side(middle, to, -1, 1).lead(a[middle - 1]);
        if (to > middle) new Merge(from, middle, to).run();
    }

    /** What is left of one run of a merge, which goes up or down by its step. */
    private final class Side {
        final int step, bias;
        Object[] items = a;
        int next, count;

        Side(int from, int to, int step, int bias) {
            this.step = step;
            this.bias = bias;
            next = step > 0 ? from : to - 1;
            count = to - from;
        }

        /** The lowest index of the next so many. */
        int start(int length) { return step > 0 ? next : next - length + 1; }

        /**
         * How many elements are due before a key of the other side: found by leaps that double, and then by halving.
         */
        int lead(Object key) {
            int known = 0, probe = 0;
            for (; probe < count && compare(key, items[next + step * probe]) >= bias == step > 0; probe = 2 * probe
                    + 1) known = probe + 1;
            probe = Math.min(probe, count);
            if (step > 0) return bisect(key, bias, items, next + known, next + probe) - next;
            return next + 1 - bisect(key, bias, items, next + 1 - probe, next + 1 - known);
        }
    }

    /** The shorter side is set aside, and the gap that it leaves is filled from the far end. */
    private final class Merge {
        private final Side left, right, aside, staying;
        private final int step;
        private int gap;

        Merge(int from, int middle, int to) {
            step = middle - from <= to - middle ? 1 : -1;
            left = new Side(from, middle, step, 0);
            right = new Side(middle, to, step, 1);
            aside = step > 0 ? left : right;
            staying = step > 0 ? right : left;
            gap = aside.next;
            aside.items = new Object[aside.count];
            System.arraycopy(a, aside.start(aside.count), aside.items, 0, aside.count);
            aside.next = step > 0 ? 0 : aside.count - 1;
        }

        /** The first of the staying side is known to come first, and the last of the other to come last. */
        void run() {
            if (take(staying, 1)) while (takeSingly() && takeStretches()) patience = Math.max(patience, 0) + 2;
            patience = Math.max(patience, 1);
            if (aside.count == 0) {
                throw new IllegalArgumentException("Comparison method violates its general contract!");
            }
            take(staying, staying.count);
            take(aside, aside.count);
        }

        private boolean takeSingly() {
            Side winner = null;
            for (int streak = 0; streak < patience; streak++) {
                Side side = compare(right.items[right.next], left.items[left.next]) < 0 ? staying : aside;
                if (side != winner) streak = 0;
                winner = side;
                a[gap] = side.items[side.next];
                gap += step;
                side.next += step;
                if (--side.count == (side == aside ? 1 : 0)) return false;
            }
            return true;
        }

        private boolean takeStretches() {
            while (true) {
                int lefts = left.lead(right.items[right.next]);
                if (!take(left, lefts) || !take(right, 1)) return false;
                int rights = right.lead(left.items[left.next]);
                if (!take(right, rights) || !take(left, 1)) return false;
                patience--;
                if (lefts < STREAK && rights < STREAK) return true;
            }
        }

        /** Moves elements into the gap, and says whether anything is left to decide. */
        private boolean take(Side side, int length) {
            System.arraycopy(side.items, side.start(length), a, step > 0 ? gap : gap - length + 1, length);
            gap += step * length;
            side.next += step * length;
            side.count -= length;
            return staying.count > 0 && aside.count > 1;
        }
    }
}
