import java.util.*;

public class Builders {
    public static void main(String[] args) throws Exception {
        StringBuilder b = new StringBuilder();
        b.append(1).append(' ').append(2L).append(1.5f).append(2.5).append(true).append((Object) null).append((String) null).append(new char[] {'x', 'y'});
        show(b, b.length(), b.capacity(), b.indexOf("null"), b.lastIndexOf("null"), b.charAt(2));
        show(b.insert(0, 'c').insert(1, 42).insert(0, "<").replace(2, 5, "--").toString(), b.delete(6, 99).toString(),
            b.deleteCharAt(0).reverse().toString());
        b.setLength(2);
        b.setCharAt(0, '中');
        show(b.appendCodePoint(0x1F600).append("abcdef", 1, 3).reverse().toString(), b.isEmpty(), b.substring(4),
            b.compareTo(new StringBuilder("a")));
        b.append(b);
        show(b, new StringBuilder('a').length(), new StringBuilder("a").equals(new StringBuilder("a")));
        StringBuffer buffer = new StringBuffer("lock").append('-').append(7).insert(0, '/');
        Appendable target = buffer;
        target.append('!').append("?");
        show(buffer, buffer.chars().sum());
        StringJoiner joiner = new StringJoiner(", ", "[", "]");
        show(joiner.toString(), joiner.setEmptyValue("none").toString(),
            joiner.add("").add("b").merge(new StringJoiner("+").add("c").add("d")), joiner.length());
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
