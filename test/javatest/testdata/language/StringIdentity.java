public class StringIdentity {
    static final String HE = "he";
    static final int ONE = 1;

    static class Other { static String hello = "hello"; }

    public static void main(String[] args) {
        String hello = "hello", lo = "llo";
        final String constant = "llo";
        System.out.println((hello == Other.hello) + " " + (hello == HE + "llo") + " " + (hello == HE + lo) + " " + (hello == HE + constant));
        System.out.println((hello == (HE + lo).intern()) + " " + (new String(hello) == hello) + " " + ("a1" == "a" + ONE) + " " + (hello + "" == hello));
        String fresh = new StringBuilder("never").append("Seen").toString();
        System.out.println((fresh.intern() == fresh) + " " + (fresh == "neverSeen"));
        Object nothing = new Object() {
            public String toString() { return null; }
        };
        byte b = -3;
        System.out.println(1 + 2 + "x" + 1 + 2 + 'a' + (char) ('a' + 1) + ('a' + 1) + 1.0f + 2e10 + null + nothing + b + true + 5L);
        System.out.println("tab\t|\101\u0041|\"\\|\s|" + "中文😀".length() + "中文😀" + (int) '\0');
        System.out.println("""
            one
              two \
            joined\n"quoted" \"""
            """);
        System.out.println("Aa".hashCode() == "BB".hashCode());
        try {
            hello.charAt(5);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
        CharSequence sequence = hello;
        System.out.println(sequence.length() + " " + sequence.charAt(1));
    }
}
