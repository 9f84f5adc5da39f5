import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class ClassNames {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<Object> things = List.of(new ArrayList<>(), Arrays.asList(1), List.of(1), List.of(1, 2, 3),
                Collections.emptyList(), Collections.singletonList(1),
                new HashMap<>().keySet(), new HashMap<>().values(), new HashMap<>().entrySet(),
                new HashMap<>(Map.of(1, 2)).entrySet().iterator().next(),
                new TreeMap<>(), new TreeSet<>(), new ArrayList<>().iterator(),
                Stream.of(1).collect(Collectors.toList()));
        for (Object thing : things) print(thing.getClass().getName(), thing instanceof RandomAccess,
                thing instanceof java.io.Serializable);
        show(() -> (ArrayList<Integer>) Arrays.asList(1, 2));
        show(() -> (List<Object>) new HashMap<>().values());
        show(() -> (String[]) new ArrayList<>(List.of("a")).toArray());
        show(() -> new ArrayList<Object>(List.of(1)).toArray(new String[0]));
        show(() -> new TreeSet<Object>(List.of(1, "a")));
    }
}
