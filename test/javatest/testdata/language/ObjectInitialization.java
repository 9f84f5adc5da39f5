public class ObjectInitialization {
    static int note(String what) {
        System.out.println(what);
        return 7;
    }

    abstract static class Base {
        int first = note("base field");

        { note("base block"); }

        Base(int n) {
            note("base constructor");
            describe();
        }

        abstract void describe();
    }

    static class Derived extends Base {
        final int constant = 3;
        int value = note("derived field");
        int early;
        int reset = 0;
        Runnable later = () -> note("lambda sees " + this.value);

        Derived() {
            this(note("argument"));
            note("no arguments");
        }

        Derived(int n) {
            super(n);
            note("one argument");
        }

        Derived(String s) { super(0); }

        { value++; }

        void describe() { note(constant + " " + value + " " + early++ + " " + reset++); }
    }

    public static void main(String[] args) {
        Derived d = new Derived();
        d.describe();
        d.later.run();
        new Derived("").later.run();
        String captured = "captured" + args.length;
        new Base(1) {
            String own = "own";

            { describe(); }

            void describe() { note(captured + " " + own); }
        };
    }
}
