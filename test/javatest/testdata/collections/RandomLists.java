import java.util.*;

public class RandomLists {
    static Object step(List<Integer> list, Random random) {
        int value = random.nextInt(20), index = random.nextInt(list.size() + 1);
        switch (random.nextInt(12)) {
            case 0, 1: return list.add(value);
            case 2: list.add(index, value); return null;
            case 3: return index < list.size() ? list.remove(index) : null;
            case 4: return list.remove((Integer) value);
            case 5: return index < list.size() ? list.set(index, value) : null;
            case 6: return list.addAll(index, List.of(value, value + 1));
            case 7: return list.indexOf(value) + " " + list.lastIndexOf(value);
            case 8: return list.removeIf(n -> n == value);
            case 9: return list.size() > 3 ? step(list.subList(1, list.size() - 1), random) : null;
            case 10: list.subList(index, Math.min(list.size(), index + 2)).clear(); return null;
            default: Collections.rotate(list, value - 10); return list.hashCode();
        }
    }

    public static void main(String[] args) throws Exception {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Vector<>(),
                Collections.synchronizedList(new ArrayList<>()))) {
            Random random = new Random(1);
            for (int i = 0; i < 400; i++) System.out.println(step(list, random) + " " + list);
        }
    }
}
