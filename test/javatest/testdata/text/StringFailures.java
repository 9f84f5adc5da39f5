import java.nio.charset.*;
import java.util.concurrent.*;

public class StringFailures {
    public static void main(String[] args) throws Exception {
        attempt(() -> "abc".charAt(3));
        attempt(() -> "abc".charAt(-1));
        attempt(() -> "abc".substring(4));
        attempt(() -> "abc".substring(-1));
        attempt(() -> "abc".substring(2, 1));
        attempt(() -> "abc".codePointAt(3));
        attempt(() -> "abc".repeat(-1));
        attempt(() -> new String(new char[2], 1, 2));
        attempt(() -> new String(new byte[2], 1, 2));
        attempt(() -> "a".getBytes("nonesuch"));
        attempt(() -> Charset.forName("nonesuch"));
        attempt(() -> Charset.forName("a b"));
        attempt(() -> new StringBuilder("abc").charAt(3));
        attempt(() -> new StringBuilder("abc").deleteCharAt(3));
        attempt(() -> new StringBuilder().deleteCharAt(-1));
        attempt(() -> new StringBuilder("abc").insert(4, "x"));
        attempt(() -> new StringBuilder("abc").delete(2, 1));
        attempt(() -> new StringBuilder("abc").substring(1, 4));
        attempt(() -> new StringBuilder("abc").append("xyz", 2, 4));
        try {
            new StringBuilder().setLength(-1);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e);
        }
        byte[] missing = null;
        try {
            System.out.println(new String(missing));
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
