public class Switches {
    enum Light { RED, AMBER, GREEN }

    static final int TEN = 10;

    static String fallThrough(int n) {
        String s = "";
        switch (n) {
            case Integer.MIN_VALUE: s += "min";
            case 1: int local = 4; s += local;
            default: s += "d";
            case TEN: local = 5; s += local; break;
            case TEN * 1000, -5: s += "far";
        }
        return s;
    }

    static int text(String s) {
        switch (s) {
            case "Aa": return 1;
            case "BB": return 2;
            case "", "中": return 3;
        }
        return 0;
    }

    static int nested(Light light, char c) {
        return 100 + switch (light) {
            case RED -> switch (c) {
                case 'a', 'b' -> 1;
                default -> {
                    for (int i = 0; ; i++) if (i == 3) yield i;
                }
            };
            case AMBER -> {
                try {
                    yield 10 / (c - 'a');
                } catch (ArithmeticException e) {
                    yield -1;
                } finally {
                    System.out.print("finally ");
                }
            }
            case GREEN -> throw new IllegalStateException("go");
        };
    }

    public static void main(String[] args) {
        for (int n : new int[] {Integer.MIN_VALUE, 1, 2, 10, 10000, -5}) System.out.println(fallThrough(n));
        System.out.println("" + text("Aa") + text("BB") + text("") + text("中") + text("C#"));
        System.out.println(nested(Light.RED, 'a') + " " + nested(Light.RED, 'z') + " " + nested(Light.AMBER, 'a') + " " + nested(Light.AMBER, 'c'));
        int n = args.length;
        var promoted = switch (n) { case 0 -> 1; case 1 -> 2.5; default -> 'c'; };
        Object boxed = switch (n) { case 0 -> 1; default -> 2.5; };
        n = switch (n) { case 0: n = 7; case 1: yield n + 1; default: yield 0; };
        System.out.println(promoted + " " + boxed + " " + n);
        switch (n) {}
        for (Runnable r : new Runnable[] {() -> text(null), () -> nested(null, 'a'), () -> nested(Light.GREEN, 'a')}) {
            try {
                r.run();
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
