import java.util.*;

public class ListBasics {
    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<String> list = new ArrayList<>();
        Collections.addAll(list, "lock-3", "lock-1", null, "lock-2", "lock-1");
        print(list, list.size(), list.indexOf("lock-1"), list.lastIndexOf("lock-1"), list.contains(null),
                list.hashCode());
        print(list.remove(null), list.remove(0), list.set(0, "x"), list.addAll(1, List.of("a", "b")), list);
        print(list.toArray(), list.toArray(new String[0]), list.toArray(new String[7]),
                list.toArray(String[]::new).length);
        list.replaceAll(String::toUpperCase);
        list.sort(null);
        print(list, list.equals(new LinkedList<>(list)), list.equals(new HashSet<>(list)));
        print(list.removeIf(s -> s.length() == 1), list.retainAll(Set.of("LOCK-1")), list.removeAll(List.of()), list);
        List<Integer> numbers = new ArrayList<>(Arrays.asList(5, 1, 2));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(5));
        ArrayList<Object> self = new ArrayList<>(numbers);
        Object twin = self.clone();
        self.add(self);
        print(numbers, twin, self.toString());
    }
}
