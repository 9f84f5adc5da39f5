package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16, DOTALL = 32,
        UNICODE_CASE = 64, CANON_EQ = 128, UNICODE_CHARACTER_CLASS = 256;

    private final String regex;
    private final int flags;
    private transient Object program;
    /** The name of each group, or null. The whole match is the first. */
    String[] names;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
        int[] index = new int[1];
        String problem = prepare(index);
        if (problem != null) throw new PatternSyntaxException(problem, regex, index[0]);
    }

    /** Sets the program and the names, or returns what is wrong and puts its place in index[0]. */
    private native String prepare(int[] index);
    /** Fills in the bounds of each group of the first match that begins at or after from. */
    native boolean search(String text, int begin, int end, int from, int previousEnd, int anchoring, int[] bounds);

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }
    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }
    public String pattern() { return regex; }
    public int flags() { return flags; }
    public String toString() { return regex; }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
    public Stream<String> splitAsStream(CharSequence text) { return Stream.of(split(text)); }
    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        ArrayList<String> parts = new ArrayList<>();
        int begin = 0;
        for (Matcher matcher = matcher(text); parts.size() + 1 != limit && matcher.find();) {
            if (matcher.end() == 0) continue;
            parts.add(text.substring(begin, matcher.start()));
            begin = matcher.end();
        }
        parts.add(text.substring(begin));
        while (limit == 0 && begin > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
}
