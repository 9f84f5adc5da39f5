public class EvaluationOrder {
    static StringBuilder log = new StringBuilder();
    static int shared = 1;
    int field;

    static <T> T note(String what, T value) {
        log.append(what);
        return value;
    }

    static int bump() { return shared *= 10; }
    static int three(int a, int b, int c) { return a * 100 + b * 10 + c; }
    void take(int n) {}

    static void attempt(Runnable r) {
        try {
            r.run();
        } catch (RuntimeException e) {
            log.append(" ").append(e.getClass().getSimpleName());
        }
        System.out.println(log);
        log.setLength(0);
    }

    public static void main(String[] args) {
        int x = 1;
        System.out.println(three(x++, x++, x) + " " + (x + (x = 10) + x) + " " + (x < (x = 20)) + x);
        shared += bump();
        System.out.println(shared + bump() + shared);
        attempt(() -> note("a", (int[]) null)[note("i", 0)] = note("v", 1));
        attempt(() -> note("a", new int[0])[note("i", 0)] = note("v", 1));
        attempt(() -> note("a", new int[0])[note("i", 0)] += note("v", 1));
        attempt(() -> note("o", (EvaluationOrder) null).field = note("v", 1));
        attempt(() -> note("o", (EvaluationOrder) null).take(note("v", 1)));
        attempt(() -> note("o", (EvaluationOrder) null).shared++);
        attempt(() -> log.append(note("1", false) && note("2", true) || note("3", true) | note("4", true)));
        attempt(() -> log.append(new int[note("1", -1)][note("2", 2)].length));
        StringBuilder changing = new StringBuilder("a");
        System.out.println("" + changing + changing.append("b") + changing.append("c").length());
    }
}
