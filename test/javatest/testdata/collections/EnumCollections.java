import java.util.*;
import java.util.concurrent.*;

public class EnumCollections {
    enum State { LOOKING, FOLLOWING, LEADING { @Override public String toString() { return "boss"; } }, OBSERVING }

    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        EnumMap<State, Integer> map = new EnumMap<>(State.class);
        map.put(State.OBSERVING, 1);
        map.merge(State.LEADING, 2, Integer::sum);
        map.put(State.LOOKING, null);
        print(map, map.containsKey(State.LOOKING), map.get("x"), map.clone().remove(State.LEADING), map.size(),
                new EnumMap<>(Map.of(State.LEADING, 1)));
        map.keySet().removeIf(state -> state.ordinal() == 0);
        EnumSet<State> set = EnumSet.of(State.LEADING, State.LOOKING);
        print(map, set, EnumSet.complementOf(set), EnumSet.range(State.FOLLOWING, State.LEADING),
                EnumSet.allOf(State.class), EnumSet.copyOf(map.keySet()));
        print(set.equals(Set.of(State.LOOKING, State.LEADING)), EnumSet.noneOf(State.class).isEmpty(),
                set.retainAll(map.keySet()), set);
        show(() -> EnumSet.range(State.LEADING, State.LOOKING));
        show(() -> EnumSet.copyOf(new ArrayList<State>()));
        Map<String, Integer> identities = new IdentityHashMap<>();
        String a = new String("k"), b = new String("k");
        identities.put(a, 1);
        identities.put(b, 2);
        print(identities.size(), identities.get(b), identities.get("k"), identities.keySet().remove(a), identities);
    }
}
