import java.util.*;

public class StringBasics {
    public static void main(String[] args) throws Exception {
        String s = "/locks/seq-0000000012";
        show(s.length(), s.charAt(1), s.substring(7), s.substring(1, 6), s.indexOf('/'), s.lastIndexOf('/'), s.indexOf("seq", 8),
            s.lastIndexOf("0", 15));
        show(s.startsWith("/locks"), s.startsWith("seq", 7), s.startsWith("", 99), s.endsWith("12"), s.contains("-"), s.isEmpty(),
            " \t".isBlank());
        show("a".compareTo("b"), "abc".compareTo("ab"), "B".compareToIgnoreCase("a"), "Ab".equalsIgnoreCase("aB"), s.hashCode(),
            "锁".hashCode());
        show(" a b ".trim(), "\u2003a\u2003".strip(), " a ".stripLeading(), " a ".stripTrailing(), "ab".repeat(3), "".repeat(2),
            "a".concat("b"));
        show("a.b.c".replace('.', '/'), "aaa".replace("aa", "b"), "abc".replace("", "-"), "".replace("", "x"), "abc".indexOf("", 9),
            "abc".lastIndexOf(""));
        show("abc".indexOf("b", -5), "abc".lastIndexOf("b", -1), "abc".indexOf(-1), "Hello".regionMatches(true, 1, "xELL", 1, 3));
        show(String.join(",", "a", null, "c"), String.join("/", List.of("x", "y")), String.valueOf(new char[] {'o', 'k'}),
            String.valueOf((Object) null));
        show(new String(new char[] {'a', 'b', 'c'}, 1, 2), new String(), new String(new StringBuilder("sb")),
            "ab".contentEquals(new StringBuilder("ab")));
        show("straße".toUpperCase(), "İI".toLowerCase().length(), "ΟΔΟΣ ΣΑ".toLowerCase(), "title".toUpperCase(new Locale("tr")),
            "MiXed中".toLowerCase(Locale.ROOT));
        show("a\r\nb\n\nc\r".lines().toList(), "a\n b".indent(2), "  a\n b".indent(-1), "  a\n   b\n  ".stripIndent(), "%d!".formatted(3),
            "x".transform(t -> t + t));
        show("hello".chars().filter(c -> c == 'l').count(), Arrays.toString("hi".toCharArray()), "abc".subSequence(1, 2));
        show("a\\tb\\101\\\\\\\n$".translateEscapes());
        List<String> names = new ArrayList<>(List.of("b", "A", "C"));
        names.sort(String.CASE_INSENSITIVE_ORDER);
        show(names);
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
