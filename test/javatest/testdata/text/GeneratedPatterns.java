import java.util.*;
import java.util.regex.*;

public class GeneratedPatterns {
    public static void main(String[] args) throws Exception {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 600;
        for (int i = 0; i < count; i++) {
            String regex = expression(2), text = "";
            for (int length = random.nextInt(9); length > 0; length--) text += pick("a", "a", "b", "c", "A", "1", " ", "\n");
            Matcher matcher = Pattern.compile(regex).matcher(text);
            StringBuilder line = new StringBuilder(regex + " on " + text.replace('\n', 'N') + " " + matcher.matches());
            for (matcher.reset(); matcher.find();) line.append(' ').append(matcher.start()).append('-').append(matcher.end());
            System.out.println(line);
        }
    }

    static final Random random = new Random(5);

    static String pick(String... choices) { return choices[random.nextInt(choices.length)]; }

    static String expression(int depth) {
        String regex = "";
        for (int length = 1 + random.nextInt(3); length > 0; length--) {
            int kind = random.nextInt(10);
            if (kind == 0) {
                regex += pick("^", "$", "\\b", "\\B", "(?i)", "(?m)", "(?s)", "(?<=a)", "(?<!b|ca)", "\\Z", "\\G");
            } else {
                regex += kind < 4 && depth > 0 ? pick("(", "(", "(?:", "(?>", "(?=", "(?!") + expression(depth - 1) + ")"
                    : pick("a", "b", "c", ".", "[ab]", "[^a]", "\\w", "\\s", "\\D");
                regex += pick("", "", "", "*", "+", "?", "*?", "+?", "??", "*+", "{2}", "{1,2}", "{0,2}?");
            }
        }
        return random.nextInt(4) == 0 ? regex + "|" + expression(depth) : regex;
    }
}
