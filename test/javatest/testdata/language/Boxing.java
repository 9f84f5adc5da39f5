public class Boxing {
    static String which(long n) { return "long"; }
    static String which(Integer n) { return "Integer"; }
    static String which(Object o) { return "Object " + o.getClass().getSimpleName(); }

    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128, e = -128, f = -128;
        Long g = 5L, h = 5L;
        Character i = 'a', j = 'a', k = '\u00ff', l = '\u00ff';
        Double m = 1.0, n = 1.0;
        Boolean yes = true;
        System.out.println((a == b) + " " + (c == d) + " " + (e == f) + " " + (g == h) + " " + (i == j) + " " + (k == l) + " " + (m == n));
        System.out.println((c == 128) + " " + (c <= d) + " " + g.equals(5) + " " + g.equals(5L) + " " + (yes == Boolean.TRUE) + " " + (new Integer(1) == new Integer(1)));
        System.out.println(which(1) + which(a) + which(1.5f) + which('c') + which(g) + which(true));
        Object mixed = yes ? a : m;
        Object kept = yes ? a : "text";
        Object narrow = yes ? 'x' : 0;
        System.out.println(mixed + " " + kept + " " + narrow + " " + (yes ? i : a) + " " + (!yes ? 1 : null));
        Byte small = 10;
        long widened = a;
        double fromChar = i;
        System.out.println(small + widened + fromChar + " " + (int) kept + " " + (long) a + " " + -a + " " + ~small);
        Integer none = null;
        try {
            System.out.println(yes ? none : 0);
        } catch (NullPointerException problem) {
            System.out.println(problem.getMessage());
        }
        try {
            System.out.println((long) kept);
        } catch (ClassCastException problem) {
            System.out.println(problem.getMessage());
        }
        switch (a) {
            case 127 -> System.out.println(new int[small].length);
            default -> System.out.println("other");
        }
    }
}
