public class Recursion {
    static int depth;

    static void dive() {
        depth++;
        dive();
    }

    static long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
    static int ackermann(int m, int n) { return m == 0 ? n + 1 : n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1)); }

    static synchronized void locked() { locked(); }

    static class Endless { Endless inner = new Endless(); }
    static class Selfish { public String toString() { return "me and " + this; } }

    public static void main(String[] args) {
        System.out.println(sum(5000) + " " + ackermann(2, 3));
        for (Runnable r : new Runnable[] {Recursion::dive, Recursion::locked, Endless::new, () -> new Selfish().toString()}) {
            try {
                r.run();
            } catch (StackOverflowError e) {
                System.out.println(e + " " + (e.getStackTrace().length == 1024));
            }
        }
        System.out.println((depth > 5000) + " " + Thread.holdsLock(Recursion.class));
        dive();
    }
}
