import java.util.*;

public class Sorting {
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
        Random random = new Random(7);
        for (int size : new int[] {0, 1, 2, 5, 31, 32, 33, 100, 700, 3000}) {
            for (int shape = 0; shape < 3; shape++) {
                List<int[]> pairs = new ArrayList<>();
                for (int i = 0; i < size; i++) pairs.add(
                        new int[] {shape == 0 ? random.nextInt(50) : shape == 1
                        ? i % 97 + random.nextInt(2) : (size - i) / 3, i});
                int[] trail = {0, 0};
                pairs.sort((a, b) -> {
                    trail[0]++;
                    trail[1] = 31 * trail[1] + a[1] - 7 * b[1];
                    return a[0] - b[0];
                });
                print(size, Arrays.deepHashCode(pairs.toArray()), trail);
            }
        }
        List<Integer> numbers = new ArrayList<>(List.of(3, 1, 2, 3, 5, 4));
        numbers.sort((a, b) -> a > b ? 1 : -1);
        print(numbers);
        numbers.sort((a, b) -> -1);
        print(numbers);
        List<Integer> many = new ArrayList<>();
        for (int i = 0; i < 500; i++) many.add(i);
        for (int i = 0; i < 12; i++) attempt(() -> many.sort((a, b) -> random.nextInt(3) - 1));
        attempt(() -> Arrays.sort(new Object[] {new Object(), new Object()}));
    }
}
