public class MachineExceptions {
    interface Shape {}
    static class Circle implements Shape {}
    static class Square implements Shape {}

    static void attempt(Runnable r) {
        try {
            r.run();
            System.out.println("fine");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        Object circle = new Circle(), text = "text", ints = new int[0], circles = new Circle[1][1];
        attempt(() -> System.out.println((Square) circle));
        attempt(() -> System.out.println((String) circle));
        attempt(() -> System.out.println((Shape) text));
        attempt(() -> System.out.println((Integer) text));
        attempt(() -> System.out.println((Object[]) ints));
        attempt(() -> System.out.println((Square[][]) circles));
        attempt(() -> System.out.println((Shape & Runnable) circle));
        attempt(() -> System.out.println((Square) null));
        attempt(() -> (new int[3])[3]++);
        attempt(() -> ((int[]) ints)[-1] = 0);
        attempt(() -> System.out.println(new long[args.length - 2].length));
        attempt(() -> ((Object[]) circles)[0] = new Square[0]);
        attempt(() -> ((Shape[][]) circles)[0][0] = new Square());
        attempt(() -> System.arraycopy(ints, 0, new long[1], 0, 0));
        attempt(() -> System.arraycopy(text, 0, ints, 0, 0));
        attempt(() -> System.arraycopy(new int[2], 1, new int[5], 0, 2));
        attempt(() -> System.arraycopy(new String[5], 0, new Object[2], 1, 2));
        attempt(() -> System.arraycopy(new byte[2], -1, new byte[2], 0, 1));
        attempt(() -> System.arraycopy(new char[2], 0, new char[2], 0, -1));
        attempt(() -> System.arraycopy(new Object[] {"a", 1}, 0, new String[2], 0, 2));
        attempt(() -> System.arraycopy(new Integer[] {1}, 0, new String[2], 0, 1));
        attempt(() -> System.arraycopy(null, 0, ints, 0, 0));
        attempt(() -> circle.notify());
        attempt(() -> { assert false : "assertions are off"; });
    }
}
