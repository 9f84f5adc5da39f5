import java.util.*;
import java.util.concurrent.*;
import org.apache.commons.lang3.*;

public class CommonsLang {
    public static void main(String[] args) throws Exception {
        for (String s : new String[] {null, "", " ", "12", "/locks/seq-01", " a b "}) {
            show(StringUtils.isEmpty(s), StringUtils.isNotBlank(s), StringUtils.isNumeric(s), StringUtils.isAnyBlank("a", s),
                StringUtils.equals(s, "12"), StringUtils.startsWith(s, "/"), StringUtils.countMatches(s, "/"));
            show(StringUtils.substringAfterLast(s, "/"), StringUtils.substringBeforeLast(s, "/"), StringUtils.substringAfter(s, "-"),
                StringUtils.substringBefore(s, ""), StringUtils.substringBetween(s, "/", "/"));
            show(StringUtils.substring(s, -4, -1), StringUtils.right(s, 3), StringUtils.leftPad(s, 5, "xy"), StringUtils.center(s, 7, '*'),
                StringUtils.abbreviate(s, 6), StringUtils.strip(s, "/ 1"), StringUtils.trimToNull(s));
            show(Arrays.toString(StringUtils.split(s, "/-")), Arrays.toString(StringUtils.split(s)), StringUtils.removeStart(s, "/locks"),
                StringUtils.defaultIfBlank(s, "none"), StringUtils.deleteWhitespace(s));
        }
        show(StringUtils.join(Arrays.asList("a", null, 1), ","), StringUtils.join(new String[] {"a", "b"}, '/'),
            StringUtils.join("a", "b", 3), StringUtils.join(new int[] {1, 2}, ';'), StringUtils.capitalize("zk"));
        show(RandomStringUtils.randomAlphabetic(8).matches("[a-zA-Z]{8}"), RandomStringUtils.randomNumeric(3).matches("\\d{3}"),
            RandomUtils.nextInt(4, 5), RandomUtils.nextBytes(3).length);
        attempt(() -> RandomUtils.nextInt(2, 1));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
