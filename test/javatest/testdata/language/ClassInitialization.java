public class ClassInitialization {
    static int note(String what) {
        System.out.println(what);
        return 1;
    }

    interface Plain { int P = note("Plain"); }

    interface Defaulted {
        int D = note("Defaulted");

        default void nothing() {}
    }

    static class Base {
        static int inherited = note("Base");
        static final String CONSTANT = "constant";
    }

    static class Derived extends Base implements Plain, Defaulted {
        static { note("Derived"); }
    }

    static class First { static int value = Second.value + 1; }
    static class Second { static int value = First.value + 10; }

    static class Single {
        static final Single ONLY = new Single();
        static int made = 5;
        static int untouched;

        Single() { made++; untouched++; }
    }

    static class Broken { static int value = 1 / (note("Broken") - 1); }
    static class Heir extends Broken {}
    static class Fatal { static { if (true) throw new AssertionError("fatal"); } }

    static class Late {
        static { note("Late"); }

        static void take(int n) {}
    }

    static { note("main class"); }

    public static void main(String[] args) throws Exception {
        System.out.println(Derived.CONSTANT + new Derived[1].length + Derived.class.getSimpleName());
        System.out.println(Derived.inherited);
        new Derived();
        System.out.println(Derived.P + " " + First.value + " " + Second.value + " " + Single.made + " " + Single.untouched);
        Late.take(note("argument"));
        for (int i = 0; i < 2; i++) {
            try {
                new Heir();
            } catch (ExceptionInInitializerError e) {
                e.printStackTrace(System.out);
            } catch (NoClassDefFoundError e) {
                System.out.println(e);
            }
        }
        try {
            Class.forName("ClassInitialization$Fatal");
        } catch (AssertionError e) {
            System.out.println(e);
        }
    }
}
