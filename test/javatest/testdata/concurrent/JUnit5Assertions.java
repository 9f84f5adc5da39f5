import java.util.*;
import java.util.concurrent.*;
import static org.junit.jupiter.api.Assertions.*;

public class JUnit5Assertions {
    public static void main(String[] args) throws Exception {
        Integer boxed = 2;
        attempt("fail", () -> fail("why"));
        attempt("true", () -> assertTrue(false, () -> "why"));
        attempt("false", () -> assertFalse(true));
        attempt("equal", () -> assertEquals(2, boxed));
        attempt("numbers", () -> assertEquals(1, 2L, "why"));
        attempt("chars", () -> assertEquals('a', 'b'));
        attempt("classes", () -> assertEquals((Object) 1, (Object) 1L));
        attempt("delta", () -> assertEquals(1.0, 1.5, 0.1));
        attempt("strings", () -> assertEquals("a", null));
        attempt("not equal", () -> assertNotEquals(3, 3));
        attempt("null", () -> assertNull("value"));
        attempt("not null", () -> assertNotNull(null, "why"));
        attempt("same", () -> assertSame("a", "b"));
        attempt("not same", () -> assertNotSame("a", "a"));
        attempt("arrays", () -> assertArrayEquals(new byte[] {1, 2}, new byte[] {1, 3}));
        attempt("lengths", () -> assertArrayEquals(new int[] {1}, new int[] {1, 3}, "why"));
        attempt("nested", () -> assertArrayEquals(new String[][] {{"a"}}, new String[][] {{"b"}}));
        attempt("boxed chars", () -> assertEquals('a', Character.valueOf('b')));
        attempt("boxed floats", () -> assertEquals(Float.valueOf(1), 2f, "why"));
        attempt("not the box", () -> assertNotEquals(2, boxed));
        attempt("flags", () -> assertArrayEquals(new boolean[] {true}, new boolean[] {false}));
        attempt("iterables", () -> assertIterableEquals(List.of(1, List.of(2)), List.of(1, List.of(3))));
        attempt("short iterable", () -> assertIterableEquals(List.of(1, 2, 3), Set.of(1), "why"));
        attempt("no iterable", () -> assertIterableEquals(List.of(), null));
        attempt("no array", () -> assertArrayEquals(new int[0], null));
        show("throws", () -> assertThrows(RuntimeException.class, () -> Integer.parseInt("x")));
        show("throws another", () -> assertThrows(IllegalStateException.class, () -> Integer.parseInt("x")));
        show("throws nothing", () -> assertThrows(Error.class, () -> { }));
        show("does not throw", () -> assertDoesNotThrow(() -> Integer.parseInt("x")));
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
