import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Inference {
    record Person(String name, int age) {}

    static <A, B, C> Function<A, C> chain(Function<A, B> f, Function<? super B, ? extends C> g) { return a -> g.apply(f.apply(a)); }
    static <T> T choose(T a, T b) { return a; }
    static <T, C extends Collection<T>> C gather(Supplier<C> maker, T one) { C c = maker.get(); c.add(one); return c; }
    static int size(List<String> list) { return list.size(); }

    public static void main(String[] args) {
        List<Person> people = new ArrayList<>(List.of(new Person("Bo", 30), new Person("Al", 30), new Person("Cy", 20)));
        people.sort(Comparator.comparingInt(Person::age).reversed().thenComparing(p -> p.name()));
        System.out.println(people);
        Map<Integer, List<String>> byAge = people.stream()
                .collect(Collectors.groupingBy(Person::age, TreeMap::new, Collectors.mapping(p -> p.name().toLowerCase(), Collectors.toList())));
        for (var entry : byAge.entrySet()) System.out.println(entry.getKey() + 1 + " " + entry.getValue().get(0).charAt(0));
        System.out.println(chain((String s) -> s.length(), n -> n * 1.5).apply("abc").intValue());
        System.out.println(choose(1, 2.5).intValue() + " " + choose("a", new StringBuilder()).length() + choose(new ArrayList<String>(), new HashSet<String>()).size());
        System.out.println(gather(TreeSet::new, "x") + " " + size(Collections.emptyList()) + size(new ArrayList<>()) + size(args.length > 0 ? null : Arrays.asList()));
        Map<String, Map<Integer, Set<Long>>> deep = new HashMap<>();
        deep.computeIfAbsent("k", k -> new TreeMap<>()).computeIfAbsent(1, k -> new HashSet<>()).add(5L);
        long widened = choose(1, 2);
        System.out.println(deep + " " + widened + Optional.of("s").map(s -> List.of(s, s)).flatMap(l -> l.stream().findFirst()).orElseGet(String::new).length());
        System.out.println(byAge.entrySet().stream().sorted(Map.Entry.<Integer, List<String>>comparingByKey().reversed())
                .flatMap(e -> e.getValue().stream().map(v -> v + e.getKey())).collect(Collectors.joining(",")));
    }
}
