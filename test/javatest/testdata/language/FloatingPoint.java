public class FloatingPoint {
    public static void main(String[] args) {
        double[] doubles = {0.0, -0.0, 0.1, -2.5, 3e9, 1e19, -1e300, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY};
        for (double a : doubles) {
            for (double b : doubles) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + a / b + " " + a % b + " "
                        + (a < b) + (a <= b) + (a > b) + (a >= b) + (a == b) + (a != b) + !(a < b));
            }
            System.out.println(-a + " " + (int) a + " " + (long) a + " " + (short) a + " " + (byte) a + " " + (int) (char) a + " " + (float) a);
        }
        float sum = 0;
        for (int i = 0; i < 100; i++) sum += 0.1f;
        float third = 1f / 3;
        System.out.println(sum + " " + third * 3 + " " + (double) third + " " + (third == 1.0 / 3) + " " + sum % 0.7f);
        long[] longs = {16777217, (1L << 60) + (1L << 36) + 1, -(1L << 60) - (1L << 36) - 1, (1L << 60) + (1L << 36), Long.MAX_VALUE, Long.MIN_VALUE};
        for (long n : longs) System.out.println((long) (float) n + " " + (long) (double) n);
        float big = Float.MAX_VALUE;
        System.out.println(big * 2 + " " + big * 2.0 + " " + 5 / 2 * 2.0 + " " + 0x1.8p1 + " " + 'a' * 1.5f);
    }
}
