package java.util.concurrent.atomic;

public class LongAdder extends Number {
    private long value;

    public LongAdder() {}

    public long sumThenReset() {
        long sum = value;
        value = 0;
        return sum;
    }

    public void add(long x) { value += x; }
    public void increment() { add(1); }
    public void decrement() { add(-1); }
    public long sum() { return value; }
    public void reset() { value = 0; }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
