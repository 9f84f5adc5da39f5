package java.util.concurrent.atomic;

public class DoubleAdder extends Number {
    private double value;

    public DoubleAdder() {}

    public double sumThenReset() {
        double sum = value;
        value = 0;
        return sum;
    }

    public void add(double x) { value += x; }
    public double sum() { return value; }
    public void reset() { value = 0; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
