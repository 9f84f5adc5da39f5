public class WholeNumbers {
    static int id(int n) { return n; }

    public static void main(String[] args) {
        int[] ints = {0, 1, -1, 7, -7, 33, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int a : ints) {
            for (int b : ints) {
                String line = a + "," + b + ": " + (a + b) + " " + (a - b) + " " + a * b + " " + (a << b) + " " + (a >> b) + " " + (a >>> b);
                if (b != 0) line += " " + a / b + " " + a % b;
                System.out.println(line + " " + (a & b) + " " + (a | b) + " " + (a ^ b) + " " + (a < b) + (a <= b) + (a > b) + (a >= b));
            }
            System.out.println(-a + " " + ~a + " " + +a + " " + (a > Integer.MAX_VALUE) + (a <= Integer.MAX_VALUE) + (a - Integer.MIN_VALUE));
        }
        long[] longs = {0, -1, 65, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};
        for (long a : longs) {
            for (long b : longs) {
                System.out.println((a + b) + " " + a * b + " " + (a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (b == 0 ? 0 : a / b + a % b));
            }
            System.out.println((1 << a) + " " + (int) a + " " + (short) a + " " + (byte) a + " " + (int) (char) a + " " + (a > 5) + (a == 1L << 32));
        }
        System.out.println(id(Integer.MAX_VALUE) + 1L + " " + (long) (id(Integer.MAX_VALUE) + 1) + " " + 0xFFFF_FFFF + " " + 0b101 + " " + 017);
        try {
            System.out.println(1 / id(0));
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
        try {
            System.out.println(1L % id(0));
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
    }
}
