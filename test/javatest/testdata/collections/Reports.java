import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

public class Reports {
    static class Employee implements Comparable<Employee> {
        final String name, dept;
        final double salary;
        final List<String> skills;

        Employee(String name, String dept, double salary, String... skills) {
            this.name = name;
            this.dept = dept;
            this.salary = salary;
            this.skills = Arrays.asList(skills);
        }

        String getName() { return name; }
        String getDept() { return dept; }
        double getSalary() { return salary; }
        List<String> getSkills() { return skills; }
        @Override public int compareTo(Employee other) { return name.compareTo(other.name); }
        @Override public String toString() { return name; }
    }

    static <K, V extends Comparable<? super V>> Map<K, V> byValue(Map<K, V> map) {
        return map.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
    }

    static <T> Predicate<T> distinctBy(Function<? super T, ?> key) {
        Set<Object> seen = ConcurrentHashMap.newKeySet();
        return t -> seen.add(key.apply(t));
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<Employee> staff = new ArrayList<>(
                Arrays.asList(new Employee("张三", "ops", 10.5, "zk", "go"), new Employee("Bo", "dev", 12, "java"),
                new Employee("Al", "dev", 9, "java", "zk"), new Employee("Cy", "qa", 9)));
        Map<String, Double> payroll = staff.stream()
                .collect(Collectors.groupingBy(Employee::getDept, Collectors.summingDouble(Employee::getSalary)));
        Map<String, Map<Boolean, List<String>>> nested = staff.stream().collect(Collectors.groupingBy(e -> e.dept,
                Collectors.partitioningBy(e -> e.salary > 10,
                Collectors.mapping(Employee::getName, Collectors.toList()))));
        Map<String, Long> skills = staff.stream().map(Employee::getSkills).flatMap(Collection::stream)
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()));
        List<Employee> unique = staff.stream().collect(Collectors.collectingAndThen(
                Collectors.toCollection(() -> new TreeSet<>(Comparator.comparing(Employee::getDept))), ArrayList::new));
        List<Employee> frozen = staff.stream().sorted()
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
        print(byValue(payroll), nested, skills, unique, frozen,
                staff.stream().filter(distinctBy(Employee::getSalary)).collect(Collectors.toList()));
        staff.sort(Comparator.comparing(Employee::getSalary).reversed().thenComparing(Employee::getName));
        Collections.sort(staff, Collections.reverseOrder());
        Map<String, List<Employee>> bySkill = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        staff.forEach(e -> e.skills.forEach(s -> bySkill.computeIfAbsent(s, k -> new ArrayList<>()).add(e)));
        var best = Collections.max(payroll.entrySet(), Map.Entry.comparingByValue());
        List<Map.Entry<String, Long>> entries = new ArrayList<>(skills.entrySet());
        entries.sort(Map.Entry.<String, Long>comparingByValue().reversed());
        print(bySkill.get("ZK"), best.getKey(), entries,
                staff.stream().map(Employee::getSalary).reduce(0.0, Double::sum));
        print(Stream.of(3, 9, 4).max(Integer::compare).get(), Stream.of("b", "a").min(String::compareTo).orElse(""),
                Stream.of(1, 2).map(String::valueOf).toList());
        print(Arrays.stream("1, 2,3".split(",")).map(String::trim).mapToInt(Integer::parseInt).boxed()
                .sorted(Collections.reverseOrder()).toArray(Integer[]::new).length);
        print(Stream.iterate(new int[] {0, 1}, f -> new int[] {f[1], f[0] + f[1]}).limit(8).map(f -> f[0])
                .collect(Collectors.toSet()));
        ArrayList<Integer> squares = IntStream.range(0, 4).map(i -> i * i)
                .collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        Map<Character, Integer> letters = "abca".chars().mapToObj(c -> (char) c)
                .collect(Collectors.toMap(c -> c, c -> 1, Integer::sum));
        print(squares, letters, Optional.ofNullable(bySkill.get("c")).orElseGet(Collections::emptyList),
                Stream.of("a", null).filter(Objects::nonNull).count());
    }
}
