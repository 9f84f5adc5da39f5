import java.util.*;
import java.util.concurrent.*;

public class RandomBits {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Random random = new Random(9);
        BitSet set = new BitSet(), other = new BitSet(10);
        for (int i = 0; i < 300; i++) {
            int a = random.nextInt(200), b = a + random.nextInt(80);
            switch (random.nextInt(10)) {
                case 0 -> set.set(a);
                case 1 -> set.set(a, b, random.nextBoolean());
                case 2 -> set.flip(a, b);
                case 3 -> set.clear(a, b);
                case 4 -> other.flip(a);
                case 5 -> other = set.get(a, b);
                case 6 -> set.xor(other);
                case 7 -> set.andNot(other);
                case 8 -> other.or(set);
                default -> set.and(other);
            }
            print(set.hashCode(), set.length(), set.cardinality(), set.nextSetBit(a), set.nextClearBit(a),
                    set.previousSetBit(b), set.previousClearBit(b),
                    set.intersects(other), set.equals(BitSet.valueOf(set.toByteArray())));
        }
        print(other, other.toLongArray(), other.stream().sum(), new BitSet(65).size(), new BitSet(0).isEmpty());
        show(() -> set.get(-1));
        attempt(() -> set.set(5, 2));
    }
}
