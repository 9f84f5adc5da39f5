import java.math.*;
import java.util.*;

public class Formatting {
    public static void main(String[] args) throws Exception {
        System.out.printf("%s|%10s|%-10s|%.2s|%S|%b|%B|%5b|%c|%c|%h|%%|%5%%n", "a", "right", "left", "cut", "up", null, "x", true, 'c',
            0x4e2d, "hash");
        System.out.printf("%d|%5d|%-5d|%05d|%+d|% d|%,d|%(d|%,015d|%010d%n", 1, 2, 3, -4, 5, 6, -1234567, -8, 1234567L, 12);
        System.out.printf("%x|%X|%#x|%#o|%08x|%x|%x|%#010X|%x|%,d%n", 255, 255L, 255, 8, -1, (byte) -1, (short) -2, 48879,
            BigInteger.valueOf(-255), BigInteger.TEN.pow(20));
        System.out.printf("%2$s %1$s %<s %s %s %d %s%n", "a", "b", null, Arrays.asList(1, 2));
        for (double x : new double[] {0, -0.0, 0.5, 1.005, 2.5, 0.125, -1234567.891, 9.9999, 1e-5, 1e20, 99999.95, Double.NaN,
            Double.NEGATIVE_INFINITY}) {
            System.out.println(String.format("%f|%<.0f|%<.2f|%<,.1f|%<10.3f|%<-10.1f|%<+012.2f|%<(.1f|%<e|%<.2E|%<.3g|%<#.0f|%<a", x));
        }
        System.out.format("%.2f %.10f %.1f %e%n", 1.1f, 0.1f, new BigDecimal("2.25"), new BigDecimal("12345.678"));
        show(String.format(Locale.GERMANY, "%,.2f", 1234.5), String.format(Locale.US, "%,d", 1000), String.format("%s", (Object[]) null),
            String.format("%5s|%-5s|", "锁", "锁"));
        StringBuilder out = new StringBuilder();
        new Formatter(out).format("%03d", 7).format("%s", "!");
        show(out);
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
