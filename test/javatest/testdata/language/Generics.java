import java.util.*;
import java.util.function.*;

public class Generics {
    record Pair<A, B>(A first, B second) {
        <C> Pair<A, C> with(Function<? super B, ? extends C> change) { return new Pair<>(first, change.apply(second)); }
    }

    static class Stack<T> implements Iterable<T> {
        private T[] items = (T[]) new Object[1];
        private int size;

        Stack<T> push(T item) {
            if (size == items.length) items = Arrays.copyOf(items, 2 * size);
            items[size++] = item;
            return this;
        }

        public Iterator<T> iterator() {
            return new Iterator<>() {
                int at = size;

                public boolean hasNext() { return at > 0; }
                public T next() { return items[--at]; }
            };
        }
    }

    abstract static class Builder<B extends Builder<B>> {
        String text = "";

        B add(String s) { text += s; return (B) this; }
    }

    static class Fancy extends Builder<Fancy> { String done() { return text + "."; } }

    static <T extends Comparable<? super T>> T largest(Iterable<? extends T> all) {
        T best = null;
        for (T one : all) if (best == null || one.compareTo(best) > 0) best = one;
        return best;
    }

    static <N extends Number & Comparable<N>> double above(N a, N b) { return a.compareTo(b) > 0 ? a.doubleValue() : b.intValue(); }
    static <T> void swap(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    static void fill(List<? super Integer> into) { into.add(1); into.add(2); }
    static <T> T cast(Object o) { return (T) o; }

    public static void main(String[] args) {
        Pair<String, Integer> pair = new Pair<>("a", "four").with(String::length).with(n -> n + 1);
        System.out.println(pair + " " + (pair.second() + 1) + new Fancy().add("x").add("y").done());
        Stack<Integer> stack = new Stack<Integer>().push(3).push(9).push(4);
        int sum = 0;
        for (int n : stack) sum += n;
        System.out.println(sum + " " + largest(stack) * 2 + " " + above(1.5, 2.5));
        List<Number> numbers = new ArrayList<>();
        fill(numbers);
        List<?> unknown = numbers;
        swap(unknown);
        System.out.println(unknown);
        List<String> polluted = cast(numbers);
        Object unchecked = polluted.get(0);
        try {
            System.out.println(polluted.get(0).length());
        } catch (ClassCastException e) {
            System.out.println(unchecked + e.getMessage());
        }
        try {
            System.out.println(stack.items.length);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
