import java.util.concurrent.*;
import static org.junit.Assert.*;

public class JUnit4Assertions {
    public static void main(String[] args) throws Exception {
        attempt("fail", () -> fail());
        attempt("true", () -> assertTrue("why", false));
        attempt("false", () -> assertFalse(true));
        attempt("equal", () -> assertEquals(1, 1L));
        attempt("numbers", () -> assertEquals("why", 1, 2));
        attempt("classes", () -> assertEquals((Object) 1, (Object) 1L));
        attempt("doubles", () -> assertEquals(1.0, 1.0));
        attempt("delta", () -> assertEquals(1.0, 1.5, 0.1));
        attempt("strings", () -> assertEquals("/locks/a-0000000001", "/locks/b-0000000001"));
        attempt("long strings", () -> assertEquals("why", "x".repeat(30) + "y".repeat(30), "x".repeat(31) + "y".repeat(30)));
        attempt("null string", () -> assertEquals("a", null));
        attempt("not equal", () -> assertNotEquals(3, 3));
        attempt("null", () -> assertNull("value"));
        attempt("not null", () -> assertNotNull(null));
        attempt("same", () -> assertSame("a", "b"));
        attempt("not same", () -> assertNotSame("why", "a", "a"));
        show("arrays", () -> message(() -> assertArrayEquals(new byte[] {1, 2}, new byte[] {1, 3})));
        show("lengths", () -> message(() -> assertArrayEquals("why", new int[] {1}, new int[] {1, 3})));
        show("nested", () -> message(() -> assertArrayEquals(new String[][] {{"ab"}}, new String[][] {{"ac"}})));
        show("no array", () -> message(() -> assertArrayEquals(new int[0], null)));
        show("throws", () -> assertThrows(RuntimeException.class, () -> Integer.parseInt("x")));
        show("throws another", () -> assertThrows(IllegalStateException.class, () -> Integer.parseInt("x")));
        show("throws nothing", () -> assertThrows("why", Error.class, () -> { }));
    }

    static String message(Runnable assertion) {
        return assertThrows(AssertionError.class, assertion::run).getMessage();
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static void attempt(String what, Action action) {
        try {
            action.run();
            System.out.println(what + ": done");
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
