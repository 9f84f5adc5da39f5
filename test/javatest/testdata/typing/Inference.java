import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

public class Inference {
    record Item(String name, int size, List<String> tags) {}

    static <T> T pick(T a, T b) { return b; }
    static <T extends Comparable<? super T>> T most(Collection<? extends T> all) { return Collections.max(all); }
    static <A, B, C> Function<A, C> then(Function<A, B> f, Function<? super B, ? extends C> g) { return a -> g.apply(f.apply(a)); }
    static <T> void swap(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    static <T> T made(Supplier<T> s) { return s.get(); }
    static <T, R> R with(T t, Function<T, R> f) { return f.apply(t); }
    @SuppressWarnings("unchecked") static <T> T any(Object o) { return (T) o; }
    interface Risky<T, E extends Exception> { T get() throws E; }
    static <T, E extends Exception> T attempt(Risky<T, E> r) throws E { return r.get(); }
    @SafeVarargs static <T> String kind(T... all) { return all.getClass().getSimpleName(); }

    public static void main(String[] args) throws Exception {
        List<Item> items = List.of(new Item("b", 2, List.of("x", "y")), new Item("a", 2, List.of("y")), new Item("c", 1, List.of()));
        System.out.println(items.stream().collect(Collectors.groupingBy(Item::size, TreeMap::new,
            Collectors.mapping(i -> i.name().toUpperCase(), Collectors.collectingAndThen(Collectors.toList(), l -> l.get(0).length() + l.size())))).firstEntry());
        System.out.println(items.stream().flatMap(i -> i.tags().stream().map(t -> Map.entry(t, i)))
            .collect(Collectors.toMap(Map.Entry::getKey, e -> e.getValue().size(), Integer::sum, LinkedHashMap::new)).entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey)).map(e -> e.getKey() + e.getValue()).toList());
        System.out.println(items.stream().sorted(Comparator.comparing(Item::size).thenComparing(Item::name, Comparator.reverseOrder()))
            .map(Item::name).collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).reverse());
        System.out.println(items.stream().max(Comparator.comparingInt((Item i) -> i.tags().size()).thenComparing(i -> i.name())).orElseThrow(IllegalStateException::new).name());
        System.out.println(Arrays.toString(Stream.of(1, 2).map(String::valueOf).toArray(String[]::new)));
        System.out.println(Stream.of("1", "22").map(Integer::parseInt).reduce(0L, (sum, n) -> sum + n, Long::sum) + 1);
        System.out.println(pick(1, 2.5).intValue() + " " + pick("a", new StringBuilder("bc")).length());
        System.out.println(pick(new ArrayList<String>(), new HashSet<>(Set.of("q"))).iterator().next().charAt(0));
        System.out.println(most(Arrays.asList(3, 9, 4)) * 2);
        System.out.println(then((String s) -> s.length(), n -> n * 1.5).apply("four") + 1);
        List<? extends Number> numbers = new ArrayList<>(List.of(1, 2.0));
        swap(numbers);
        for (var n : numbers) System.out.println(n.doubleValue());
        long wide = made(() -> 7);
        double wider = with("abc", (String s) -> s.length());
        int unwrapped = any(5);
        System.out.println(wide + " " + wider + " " + unwrapped);
        System.out.println("ab".chars().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
        UnaryOperator<int[]> copy = int[]::clone;
        System.out.println(copy.apply(new int[2]).length + " " + ((Object) (Runnable & RandomAccess) () -> {} instanceof RandomAccess));
        Map<String, List<Map<Integer, Set<String>>>> deep = new HashMap<>();
        deep.computeIfAbsent("k", k -> new ArrayList<>(Collections.singletonList(new TreeMap<>()))).get(0).computeIfAbsent(1, k -> new TreeSet<>()).add("v");
        System.out.println(deep);
        List<Supplier<Function<Integer, String>>> curried = Arrays.asList(() -> n -> "n" + n, () -> Integer::toHexString);
        curried.forEach(s -> System.out.println(s.get().apply(255)));
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        System.out.println(add.apply(1).andThen(n -> "=" + n).apply(2));
        System.out.println(attempt(() -> "calm").length());
        try { attempt(() -> { throw new java.io.IOException("io"); }); } catch (java.io.IOException e) { System.out.println(e); }
        System.out.println(kind("a", "b") + kind(1, 2) + kind(1, 2.0) + kind() + kind(new int[0]));
        Optional<? extends CharSequence> maybe = Optional.of("text");
        System.out.println(maybe.map(CharSequence::length).filter(n -> n > 2).map(n -> n > 3 ? List.of(n) : new ArrayList<Integer>()).get().size());
        System.out.println(CompletableFuture.supplyAsync(() -> 20).thenCompose(n -> CompletableFuture.completedFuture(n + 1)).thenCombine(CompletableFuture.completedFuture("x"), (n, s) -> s.repeat(n % 4)).get());
        Comparator<Item> anonymous = new Comparator<>() { public int compare(Item a, Item b) { return a.size() - b.size(); } };
        System.out.println(Collections.min(items, anonymous).name());
        List raw = new ArrayList(List.of("b", "a"));
        Collections.sort(raw);
        List<Integer> polluted = raw;
        Object unharmed = polluted.get(0);
        System.out.println(unharmed + " " + polluted.get(1));
        try { int n = polluted.get(0); } catch (ClassCastException e) { System.out.println("checked on use"); }
        try { polluted.forEach(n -> {}); } catch (ClassCastException e) { System.out.println("checked in the lambda"); }
    }
}
