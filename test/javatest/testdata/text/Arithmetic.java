import java.util.concurrent.*;

public class Arithmetic {
    public static void main(String[] args) throws Exception {
        for (double x : new double[] {0, -0.0, 0.5, -0.5, 1, -1, 1.5, 2, 2.5, -2.5, 0.49999999999999994, 10, 27, 1000, 1e300, Double.NaN,
            Double.NEGATIVE_INFINITY}) {
            show(x, Math.round(x), Math.round((float) x), Math.floor(x), Math.ceil(x), Math.rint(x), Math.abs(x), Math.signum(x),
                Math.max(x, 0), Math.min(x, 0), Math.ulp(x), Math.nextUp(x));
            show(Math.sqrt(x), Math.cbrt(x), Math.log(x), Math.log10(x), Math.exp(x), Math.pow(x, 3), Math.pow(2, x), Math.pow(x, -0.5),
                Math.pow(1, x), Math.hypot(x, 4), Math.IEEEremainder(x, 2));
        }
        for (int degrees = 0; degrees <= 360; degrees += 15) {
            double x = Math.toRadians(degrees);
            show(Math.sin(x), Math.cos(x), Math.tan(x), Math.toDegrees(x));
        }
        show(Math.asin(1), Math.acos(0.5), Math.acos(-1), Math.atan(1), Math.atan2(-1, -1), Math.asin(2), Math.pow(1.05, 10),
            Math.pow(10, -5), Math.pow(10, 22), Math.log1p(1e-5), Math.tanh(0.5), Math.sinh(1), Math.cosh(2));
        show(Math.floorMod(-7, 3), Math.floorDiv(-7, 3), Math.floorMod(7L, -3), Math.abs(Integer.MIN_VALUE), Math.max(1, 2L),
            Math.multiplyHigh(-5L << 60, 77L << 40), StrictMath.log(3));
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
        attempt(() -> Math.multiplyExact(1L << 62, 2));
        attempt(() -> Math.multiplyExact(Long.MIN_VALUE, -1L));
        attempt(() -> Math.subtractExact(Long.MIN_VALUE, 1));
        attempt(() -> Math.toIntExact(1L << 31));
        attempt(() -> Math.floorMod(1, 0));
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
