import java.util.concurrent.*;
import java.util.regex.*;

public class PatternFailures {
    public static void main(String[] args) throws Exception {
        for (String regex : new String[] {"(a", "a)", "*", "a**", "+1", "[a", "[", "[]", "[z-a]", "{", "a{1", "a{2,1}", "\\", "\\y",
            "\\p{Foo}", "(?z)", "(?<1>a)", "(?<a>.)(?<a>.)", "\\k<b>", "\\u12", "\\xg", "\\09", "(?<=(ab)*)", "[a-", "[\\"}) {
            attempt(() -> Pattern.compile(regex));
        }
        for (String replacement : new String[] {"$", "$x", "$2", "\\", "${b}", "${", "$11"}) {
            attempt(() -> "a".replaceAll("(a)", replacement));
        }
        attempt(() -> Pattern.compile("a").matcher("a").group());
        attempt(() -> Pattern.compile("a").matcher("a").start());
        attempt(() -> Pattern.compile("a").matcher("a").find(2));
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
