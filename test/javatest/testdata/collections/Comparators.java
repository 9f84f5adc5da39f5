import java.util.*;

public class Comparators {
    record Person(String name, int age, double height) {
        @Override public String toString() { return name + age; }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<Person> people = Arrays.asList(new Person("bo", 30, 1.8), new Person("Al", 30, 1.6),
                new Person("cy", 20, 1.8), new Person("al", 40, 1.7));
        List<Comparator<Person>> orders = List.of(Comparator.comparing(Person::name),
                Comparator.comparingInt(Person::age).reversed(),
                Comparator.comparingDouble(Person::height).thenComparingLong(Person::age),
                Comparator.comparing(Person::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Person::age, Comparator.reverseOrder()),
                Collections.reverseOrder(Comparator.comparing((Person p) -> p.age()).thenComparing(p -> p.name())));
        for (Comparator<Person> order : orders) {
            people.sort(order);
            print(people, Collections.min(people, order), Collections.max(people, order),
                    Collections.binarySearch(people, people.get(2), order));
        }
        List<String> words = Arrays.asList("b", null, "a");
        words.sort(Comparator.nullsFirst(Comparator.naturalOrder()));
        print(words);
        words.sort(Comparator.nullsLast(Comparator.<String>naturalOrder()).reversed());
        print(words, Comparator.<String>reverseOrder().compare("a", "d"),
                Comparator.<String>naturalOrder().reversed() == Comparator.<String>reverseOrder());
    }
}
