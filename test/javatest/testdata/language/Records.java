import java.util.List;

public class Records {
    record Range(int low, int high) implements Comparable<Range> {
        static int made;

        Range {
            if (low > high) {
                int swap = low;
                low = high;
                high = swap;
            }
            made++;
        }

        Range(int only) { this(only, only); }

        public int compareTo(Range other) { return low - other.low; }
    }

    record Everything(boolean z, byte b, char c, short s, long l, float f, double d, String text, List<Range> ranges) {}
    record Nothing() {}
    record Many(String... names) { public String[] names() { return names.clone(); } }

    record Explicit<T>(T value) {
        Explicit(T value) { this.value = value; }

        public String toString() { return "<" + value + ">"; }
    }

    public static void main(String[] args) {
        Range range = new Range(5, 2);
        System.out.println(range + " " + range.low() + range.equals(new Range(2, 5)) + range.equals(null) + range.hashCode() + range.compareTo(new Range(9)) + Range.made);
        Everything a = new Everything(true, (byte) 1, 'c', (short) 2, 1L << 40, Float.NaN, 0.0, null, List.of(range));
        Everything b = new Everything(true, (byte) 1, 'c', (short) 2, 1L << 40, Float.NaN, 0.0, null, List.of(range));
        Everything c = new Everything(true, (byte) 1, 'c', (short) 2, 1L << 40, Float.NaN, -0.0, null, List.of(range));
        System.out.println(a + " " + a.hashCode() + a.equals(b) + a.equals(c));
        System.out.println(new Nothing() + " " + new Nothing().hashCode() + new Many("a", "b").names().length + new Many().equals(new Many()));
        System.out.println(new Explicit<>(new Explicit<>(1)) + " " + (range instanceof Record) + Range.class.isRecord());
    }
}
