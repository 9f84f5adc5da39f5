import java.math.*;
import java.util.concurrent.*;

public class BigDecimals {
    public static void main(String[] args) throws Exception {
        String[] texts = {"0", "0.00", "1.10", "-2.5", "3", "1E+3", "0.0000001234", "99.995", "12345678901234567890.5"};
        for (String text : texts) {
            BigDecimal a = new BigDecimal(text);
            show(a, a.toPlainString(), a.scale(), a.precision(), a.stripTrailingZeros(), a.movePointLeft(2), a.movePointRight(2),
                a.round(new MathContext(3)), a.pow(2), a.intValue(), a.doubleValue(), a.hashCode(), a.abs().sqrt(MathContext.DECIMAL32));
            for (String second : texts) {
                BigDecimal b = new BigDecimal(second);
                show(a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.equals(b));
                attempt(() -> a.divide(b));
                if (b.signum() != 0) {
                    show(a.divide(b, 2, RoundingMode.HALF_UP), a.divide(b, MathContext.DECIMAL32), a.remainder(b),
                        a.divideToIntegralValue(b));
                }
            }
        }
        for (RoundingMode mode : RoundingMode.values()) {
            for (String text : new String[] {"2.5", "-3.5", "1.01"}) attempt(() -> new BigDecimal(text).setScale(0, mode));
        }
        show(new BigDecimal(0.1), BigDecimal.valueOf(0.1), BigDecimal.valueOf(100.0), new BigDecimal(1e20), BigDecimal.valueOf(1234, 2),
            new BigDecimal("2.345").setScale(2, BigDecimal.ROUND_HALF_UP));
        for (String bad : new String[] {"", "abc", "1.2.3", "-", " 1"}) attempt(() -> new BigDecimal(bad));
        attempt(() -> BigDecimal.ONE.divide(BigDecimal.ZERO, 2, RoundingMode.UP));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
