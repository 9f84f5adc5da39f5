public class Dispatch {
    static class Base {
        String field = "base field";

        static String kind() { return "base static"; }
        private String secret() { return "base secret"; }
        String reveal() { return secret() + " " + name(); }
        protected String name() { return "base"; }
        Object covariant() { return "object"; }
    }

    static class Derived extends Base {
        String field = "derived field";

        static String kind() { return "derived static"; }
        String secret() { return "derived secret"; }
        public String name() { return "derived of " + super.name() + " " + super.field; }
        Integer covariant() { return 1; }
    }

    static class Leaf extends Derived { public String name() { return "leaf, " + super.name() + super.reveal().length(); } }

    interface Sink<T> { String put(T value); }
    static class Plain { public String put(String value) { return "inherited " + value; } }
    static class Joined extends Plain implements Sink<String> {}

    abstract static class Handler<T extends Number> { abstract String handle(T value); String handle(String s) { return "text"; } }
    static class Ints extends Handler<Integer> { String handle(Integer value) { return "int " + (value + 1); } }

    public static void main(String[] args) {
        Base base = new Derived();
        System.out.println(base.field + ((Derived) base).field + base.kind() + base.reveal() + base.covariant() + (((Derived) base).covariant() + 1));
        Sink<String> sink = new Joined();
        Handler raw = new Ints();
        System.out.println(sink.put("x") + raw.handle(1) + raw.handle("s"));
        try {
            raw.handle(1.5);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
        try {
            ((Sink) sink).put(1);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
        try {
            new Leaf().name();
        } catch (StackOverflowError e) {
            System.out.println("endless " + e.getMessage());
        }
    }
}
