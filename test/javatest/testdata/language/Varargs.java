public class Varargs {
    static String count(Object... all) { return all == null ? "null" : all.length + all.getClass().getSimpleName(); }

    static long sum(int first, long... rest) {
        for (long n : rest) first += n;
        return first;
    }

    @SafeVarargs
    static <T> String kind(T... all) { return all.getClass().getSimpleName(); }

    static String pick(String s, Object... rest) { return "objects"; }
    static String pick(String s, String... rest) { return "strings"; }
    static int rows(int[]... rows) { return rows.length; }

    enum Flag {
        NONE, SOME(1, 2);

        final int size;

        Flag(int... bits) { size = bits.length; }
    }

    static class Base {
        final int size;

        Base(String... names) { size = names.length; }
    }

    static class Derived extends Base {}

    public static void main(String... args) {
        System.out.println(count() + count(1) + count(1, "a") + count((Object[]) null) + count((Object) null) + count(new int[3]) + count(new String[3]));
        System.out.println(sum(1) + " " + sum(1, 2, 'a', (byte) 3) + " " + sum(1, new long[] {5}) + " " + sum(1, Integer.valueOf(2)));
        System.out.println(kind("a") + kind(1, 2) + kind(1, 2.0) + kind() + kind(new int[0]) + Varargs.<CharSequence>kind("a"));
        System.out.println(pick("") + pick("", "a") + pick("", "a", 1) + rows(new int[2]) + rows(new int[2][1]));
        System.out.println(Flag.NONE.size + " " + Flag.SOME.size + new Derived().size + new Base("a", "b") {}.size);
    }
}
