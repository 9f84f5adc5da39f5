import java.util.*;
import java.util.concurrent.*;

public class SeededRandom {
    public static void main(String[] args) throws Exception {
        for (long seed : new long[] {0, 42, -1L << 40}) {
            Random r = new Random(seed);
            show(r.nextInt(), r.nextInt(100), r.nextInt(64), r.nextInt(2000000000), r.nextLong(), r.nextDouble(), r.nextFloat(),
                r.nextBoolean());
            show(r.nextInt(5, 10), r.nextInt(-8, 8), r.nextInt(-2000000000, 2000000000), r.nextLong(1000), r.nextLong(-5, 5),
                r.nextDouble(3), r.nextDouble(1, 2), r.nextFloat(2));
            byte[] bytes = new byte[6];
            r.nextBytes(bytes);
            show(Arrays.toString(bytes), r.ints(4, 0, 10).boxed().toList(), r.longs(2).sum(), r.doubles(2, 5, 6).sum());
            for (int i = 0; i < 20; i++) show(r.nextGaussian(), r.nextGaussian(), r.nextGaussian());
            r.setSeed(seed);
            show(r.nextInt());
        }
        attempt(() -> new Random().nextInt(0));
        attempt(() -> new Random().nextInt(3, 3));
        attempt(() -> ThreadLocalRandom.current().nextLong(-1));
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
