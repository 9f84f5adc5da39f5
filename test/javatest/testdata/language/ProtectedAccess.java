import java.util.*;

public class ProtectedAccess {
    static class Cache<K, V> extends LinkedHashMap<K, V> {
        Cache() { super(4, 0.75f, true); }

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return size() > 2; }
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int i) { return i * i; }
        public int size() { return 4; }

        class Peek { int changes() { return modCount + Squares.super.indexOf(4); } }
    }

    static class Countdown implements Iterable<Character>, Iterator<Character> {
        char at = 'c';

        public Countdown iterator() { return this; }
        public boolean hasNext() { return at >= 'a'; }
        public Character next() { return at--; }
    }

    static class Half extends Number implements Comparable<Number> {
        public int intValue() { return 0; }
        public long longValue() { return 0; }
        public float floatValue() { return 0.5f; }
        public double doubleValue() { return 0.5; }
        public int compareTo(Number other) { return Double.compare(0.5, other.doubleValue()); }
    }

    /** Its members have the names of some that the library keeps to itself. */
    static class Namesake extends Thread {
        boolean daemon = true, interrupted = true;

        void end() { System.out.println("own end"); }
        void fail(Throwable t) { System.out.println("own fail"); }
        void launch() { System.out.println("own launch"); }
        public void run() { System.out.println(isDaemon() + " " + isInterrupted()); }
    }

    public static void main(String[] args) throws Exception {
        Cache<String, Integer> cache = new Cache<>();
        for (String key : "a b a c".split(" ")) cache.merge(key, 1, Integer::sum);
        System.out.println(cache + " " + new Squares() + new Squares().new Peek().changes() + new Half().compareTo(1) + new Half().byteValue());
        for (int code : new Countdown()) System.out.print(code + " ");
        new Namesake().start();
    }
}
