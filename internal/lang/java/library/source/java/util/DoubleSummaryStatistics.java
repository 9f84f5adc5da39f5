package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    /** Kahan's summation: excess is what rounding has added to the sum. The plain sum tells infinity from NaN. */
    private double sum, excess, plainSum;
    private double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public final long getCount() { return count; }

    public final double getSum() {
        return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess;
    }

    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }

    private void add(double value) {
        double before = sum, corrected = value - excess;
        sum += corrected;
        excess = sum - before - corrected;
    }
}
