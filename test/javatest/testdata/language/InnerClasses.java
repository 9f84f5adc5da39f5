public class InnerClasses {
    private String name;
    private static int made;

    InnerClasses(String name) { this.name = name; }

    private String greet() { return "hello " + name; }

    class Middle {
        String name = "middle" + ++made;

        class Core {
            String all() { return greet() + " " + name + " " + InnerClasses.this.name + " " + Middle.this.name; }
            void rename() { InnerClasses.this.name += "!"; }
        }
    }

    class Sibling extends Middle {
        Core core() { return new Core(); }
    }

    static class Outside extends Middle {
        Outside(InnerClasses outer) { outer.super(); }
    }

    class Child extends InnerClasses {
        Child() { super("child"); }

        String both() { return greet() + " / " + super.greet(); }
    }

    static class Box<T> {
        T value;

        class View { T get() { return value; } }
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses("outer");
        InnerClasses.Middle.Core core = outer.new Middle().new Core();
        core.rename();
        System.out.println(core.all());
        System.out.println(outer.new Sibling().core().all());
        System.out.println(new Outside(new InnerClasses("other")).new Core().all());
        System.out.println(outer.new Child().both());
        System.out.println(outer.new Middle() { public String toString() { return "anonymous " + name; } });
        Box<String> box = new Box<>();
        box.value = "boxed";
        Box<String>.View view = box.new View();
        System.out.println(view.get().length());
        try {
            outer = null;
            outer.new Middle();
        } catch (NullPointerException e) {
            System.out.println("no outer object");
        }
    }
}
