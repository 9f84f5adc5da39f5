import java.util.regex.*;

public class Patterns {
    public static void main(String[] args) throws Exception {
        Matcher m = Pattern.compile("(?<host>[\\w.]+):(\\d+)(/\\S*)?").matcher("zk1.local:2181, 10.0.0.2:2182/app");
        while (m.find()) show(m.group(), m.group("host"), m.group(2), m.group(3), m.start(), m.end(2), m.start(3), m.groupCount());
        show(m.replaceAll("$2@${host}"), m.replaceFirst("\\$"), m.replaceAll(match -> match.group(1).toUpperCase()),
            m.reset().results().map(MatchResult::group).toList());
        show("seq-0000000012".replaceAll("\\D+0*", ""), "abc".replaceAll("", "-"), "baaac".replaceAll("a*", "X"),
            "camelCaseName".replaceAll("(?<=[a-z])(?=[A-Z])", "_"));
        show("the the cat".replaceAll("\\b(\\w+) \\1\\b", "$1"), "1234567".replaceAll("(?<=\\d)(?=(\\d{3})+$)", ","),
            "<a><b>".replaceAll("<.+?>", "x"), "aaa".matches("a*+a"));
        show("ABC".matches("(?i)a(?-i)B[C]"), "É".matches("(?i)é"), "É".matches("(?iu)é"), "a\nb".matches("a.b"),
            "a\nb".matches("(?s)a.b"), "a\r\nb\n".replaceAll("(?m)^|$", "|"));
        show("节点a".replaceAll("[\\u4e00-\\u9fa5]", "*"), "节点a".replaceAll("\\p{IsHan}", "*"), "aé1!".replaceAll("\\p{L}", "*"),
            "a,b!".replaceAll("\\p{Punct}", ""), "abcde".replaceAll("[a-e&&[^bd]]", ""));
        show("a.b".matches(Pattern.quote("a.b")),
            Pattern.compile("a+", Pattern.LITERAL).matcher("aa+").replaceAll(Matcher.quoteReplacement("$1")),
            "ab".matches("(?x) a # first\n b"), "]-^".matches("[]^-]+"));
        show(Pattern.compile("\\d").asPredicate().test("a1"), Pattern.compile(",").splitAsStream("a,b").count(),
            Pattern.compile("b").matcher("abc").region(1, 2).matches(), "a\r\nb".split("\\R").length);
        StringBuffer out = new StringBuffer();
        for (m = Pattern.compile("\\$\\{(\\w+)}").matcher("${a} and ${b}."); m.find();) m.appendReplacement(out, m.group(1).repeat(2));
        show(m.appendTail(out), ("a".repeat(40) + "!").matches("(a+)+b"));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
