import java.util.*;
import java.util.concurrent.*;

public class ArrayHelpers {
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
        int[] ints = {5, -1, 9, 3, 3};
        double[] doubles = {0.0, Double.NaN, -0.0, -2.5, Double.NEGATIVE_INFINITY, 1e9};
        float[] floats = {1.5f, Float.NaN, -0f, 0f, -3f};
        long[] longs = {Long.MAX_VALUE, Long.MIN_VALUE, 0};
        char[] chars = {'z', '中', '\uffff', 'a'};
        byte[] bytes = {127, -128, 0};
        short[] shorts = {3, -4};
        Arrays.sort(ints, 1, 4);
        print(ints);
        Arrays.sort(ints);
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.sort(longs);
        Arrays.sort(chars);
        Arrays.sort(bytes);
        Arrays.sort(shorts);
        print(ints, doubles, floats, longs, (int) chars[3], chars[0], bytes, shorts, new boolean[] {true});
        print(Arrays.hashCode(ints), Arrays.hashCode(doubles), Arrays.hashCode(longs), Arrays.hashCode(chars),
                Arrays.hashCode(bytes), Arrays.hashCode(floats));
        print(Arrays.binarySearch(ints, 3), Arrays.binarySearch(ints, 4), Arrays.binarySearch(doubles, -0.0),
                Arrays.binarySearch(new String[] {"a", "c"}, "b"));
        print(Arrays.copyOf(ints, 7), Arrays.copyOfRange(ints, 3, 6),
                Arrays.copyOf(new String[] {"a"}, 2).getClass().getSimpleName(), Arrays.toString((int[]) null));
        print(Arrays.equals(doubles, doubles.clone()), Arrays.compare(ints, new int[] {-1, 4}),
                Arrays.mismatch(ints, Arrays.copyOf(ints, 2)), Arrays.compare(bytes, new byte[] {3}));
        Arrays.fill(ints, 1, 4, 7);
        Arrays.setAll(longs, i -> i * 10L);
        int[][] grid = {{1, 2}, {3}};
        Object[] loop = {1, null};
        loop[1] = loop;
        print(ints, longs, loop, Arrays.deepHashCode(grid), Arrays.deepEquals(grid, new int[][] {{1, 2}, {3}}),
                Arrays.equals(grid, new int[][] {{1, 2}, {3}}));
        attempt(() -> Arrays.sort(ints, 3, 1));
        attempt(() -> Arrays.fill(ints, 0, 9, 1));
        show(() -> Arrays.copyOfRange(ints, 3, 1));
        show(() -> Arrays.copyOf(ints, -1));
        show(() -> Arrays.copyOfRange(ints, 6, 8));
        show(() -> Arrays.stream(ints, 2, 9));
        String[] backing = {"x", "y"};
        Arrays.asList(backing).set(0, "z");
        print(backing, Arrays.asList(ints).size(), Arrays.stream(ints, 1, 3).sum());
    }
}
