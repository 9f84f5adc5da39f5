import java.util.*;
import java.util.concurrent.*;

public class ObjectHelpers {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        print(Objects.equals(null, null), Objects.hash(1, "a", null), Objects.hash(), Objects.hashCode(null),
                Objects.toString(null, "-"), Objects.isNull(1));
        print(Objects.deepEquals(new int[] {1}, new int[] {1}), Objects.deepEquals(new int[] {1}, new long[] {1}),
                Objects.requireNonNullElse(null, 2));
        show(() -> Objects.requireNonNull(null));
        show(() -> Objects.requireNonNull(null, "path"));
        show(() -> Objects.requireNonNull(null, () -> "late"));
        show(() -> Objects.requireNonNullElse(null, null));
        show(() -> Objects.checkIndex(3, 3));
        show(() -> Objects.checkFromToIndex(2, 1, 3));
        show(() -> Objects.checkFromIndexSize(2, 2, 3));
    }
}
