import static junit.framework.Assert.*;

public class JUnit3Assertions {
    public static void main(String[] args) throws Exception {
        attempt("fail", () -> fail());
        attempt("true", () -> assertTrue("why", false));
        attempt("false", () -> assertFalse(true));
        attempt("equal", () -> assertEquals(1, 1L));
        attempt("numbers", () -> assertEquals("why", 1, 2));
        attempt("chars", () -> assertEquals('a', 'b'));
        attempt("booleans", () -> assertEquals(true, false));
        attempt("delta", () -> assertEquals(1.0, 1.5, 0.1));
        attempt("strings", () -> assertEquals("/locks/a-1", "/locks/b-1"));
        attempt("null string", () -> assertEquals("why", "a", null));
        attempt("null", () -> assertNull("value"));
        attempt("not null", () -> assertNotNull(null));
        attempt("same", () -> assertSame("a", "b"));
        attempt("not same", () -> assertNotSame("why", "a", "a"));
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
