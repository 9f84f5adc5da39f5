package junit.framework;

import java.util.Objects;

public class Assert {
    protected Assert() {}

    public static void fail(String message) { throw message == null ? new AssertionFailedError() : new AssertionFailedError(message); }

    private static String lead(String message) { return message == null || message.isEmpty() ? "" : message + " "; }

    public static void assertTrue(String message, boolean condition) {
        if (!condition) fail(message);
    }

    public static void assertEquals(String message, Object expected, Object actual) {
        if (expected == null ? actual != null : !expected.equals(actual)) fail(lead(message) + "expected:<" + expected + "> but was:<" + actual + ">");
    }

    public static void assertEquals(String message, String expected, String actual) {
        if (!Objects.equals(expected, actual)) throw new ComparisonFailure(message, expected, actual);
    }

    public static void assertEquals(String message, double expected, double actual, double delta) {
        if (!(Math.abs(expected - actual) <= delta)) assertEquals(message, (Object) expected, (Object) actual);
    }

    public static void assertSame(String message, Object expected, Object actual) {
        if (expected != actual) fail(lead(message) + "expected same:<" + expected + "> was not:<" + actual + ">");
    }

    public static void assertNull(Object value) {
        if (value != null) fail("Expected: <null> but was: " + value);
    }

    public static void assertFalse(String message, boolean condition) { assertTrue(message, !condition); }
    public static void assertNull(String message, Object value) { assertTrue(message, value == null); }
    public static void assertNotNull(String message, Object value) { assertTrue(message, value != null); }
    public static void assertNotSame(String message, Object expected, Object actual) { assertTrue(lead(message) + "expected not same", expected != actual); }
    public static void assertEquals(String message, boolean expected, boolean actual) { assertEquals(message, (Object) expected, (Object) actual); }
    public static void assertEquals(String message, char expected, char actual) { assertEquals(message, (Object) expected, (Object) actual); }
    public static void assertEquals(String message, int expected, int actual) { assertEquals(message, (Object) expected, (Object) actual); }
    public static void assertEquals(String message, long expected, long actual) { assertEquals(message, (Object) expected, (Object) actual); }

    public static void fail() { fail(null); }
    public static void assertTrue(boolean condition) { assertTrue(null, condition); }
    public static void assertFalse(boolean condition) { assertFalse(null, condition); }
    public static void assertNotNull(Object value) { assertNotNull(null, value); }
    public static void assertSame(Object expected, Object actual) { assertSame(null, expected, actual); }
    public static void assertNotSame(Object expected, Object actual) { assertNotSame(null, expected, actual); }
    public static void assertEquals(Object expected, Object actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(String expected, String actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(boolean expected, boolean actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(char expected, char actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(int expected, int actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(long expected, long actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(double expected, double actual, double delta) { assertEquals(null, expected, actual, delta); }
}
