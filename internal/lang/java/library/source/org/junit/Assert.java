package org.junit;

import java.lang.reflect.Array;
import java.util.Objects;
import org.junit.function.ThrowingRunnable;

public class Assert {
    protected Assert() {}

    public static void fail(String message) { throw message == null ? new AssertionError() : new AssertionError(message); }

    private static String lead(String message, String separator) { return message == null || message.isEmpty() ? "" : message + separator; }

    static String differs(String message, Object expected, Object actual) {
        if (!String.valueOf(expected).equals(String.valueOf(actual))) return lead(message, " ") + "expected:<" + expected + "> but was:<" + actual + ">";
        return lead(message, " ") + "expected: " + withClass(expected) + " but was: " + withClass(actual);
    }

    private static String withClass(Object value) { return (value == null ? "null" : value.getClass().getName()) + "<" + value + ">"; }

    public static void assertTrue(String message, boolean condition) {
        if (!condition) fail(message);
    }

    public static void assertEquals(String message, Object expected, Object actual) {
        if (expected == null ? actual == null : expected.equals(actual)) return;
        if (expected instanceof String text && actual instanceof String other) throw new ComparisonFailure(lead(message, ""), text, other);
        fail(differs(message, expected, actual));
    }

    public static void assertEquals(String message, double expected, double actual, double delta) {
        if (Double.compare(expected, actual) != 0 && !(Math.abs(expected - actual) <= delta)) fail(differs(message, expected, actual));
    }

    public static void assertEquals(String message, float expected, float actual, float delta) {
        if (Float.compare(expected, actual) != 0 && !(Math.abs(expected - actual) <= delta)) fail(differs(message, expected, actual));
    }

    public static void assertEquals(String message, double expected, double actual) {
        fail("Use assertEquals(expected, actual, delta) to compare floating-point numbers");
    }

    public static void assertNotEquals(String message, Object unexpected, Object actual) {
        if (Objects.equals(unexpected, actual)) fail((message == null ? "Values should be different" : message) + ". Actual: " + actual);
    }

    public static void assertNull(String message, Object value) {
        if (value != null) fail(lead(message, " ") + "expected null, but was:<" + value + ">");
    }

    public static void assertSame(String message, Object expected, Object actual) {
        if (expected != actual) fail(lead(message, " ") + "expected same:<" + expected + "> was not:<" + actual + ">");
    }

    private static void compare(String lead, String place, Object expected, Object actual) {
        if (Objects.deepEquals(expected, actual)) return;
        String where = place.isEmpty() ? lead : lead + "arrays first differed at element " + place + "; ";
        if (place.isEmpty() && (expected == null || actual == null)) fail(where + (expected == null ? "expected" : "actual") + " array was null");
        if (expected == null || actual == null || !expected.getClass().isArray() || !actual.getClass().isArray()) {
            boolean texts = expected instanceof String && actual instanceof String;
            fail(where + (texts ? new ComparisonFailure("", (String) expected, (String) actual).getMessage() : differs(null, expected, actual)));
        }
        int wanted = Array.getLength(expected), found = Array.getLength(actual), shared = Math.min(wanted, found);
        if (wanted != found) lead += "array lengths differed, expected.length=" + wanted + " actual.length=" + found + "; ";
        for (int i = 0; i < shared; i++) compare(lead, place + "[" + i + "]", Array.get(expected, i), Array.get(actual, i));
        Object longer = Array.get(wanted > found ? expected : actual, shared);
        compare(lead, place + "[" + shared + "]", wanted > found ? longer : new End(), wanted > found ? new End() : longer);
    }

    private static final class End {
        public String toString() { return "end of array"; }
    }

    public static <T extends Throwable> T assertThrows(String message, Class<T> expected, ThrowingRunnable code) {
        try {
            code.run();
        } catch (Throwable thrown) {
            if (expected.isInstance(thrown)) return (T) thrown;
            throw new AssertionError(lead(message, ": ") + differs("unexpected exception type thrown;", expected.getName(), thrown.getClass().getName()), thrown);
        }
        throw new AssertionError(lead(message, ": ") + "expected " + expected.getName() + " to be thrown, but nothing was thrown");
    }

    public static void assertFalse(String message, boolean condition) { assertTrue(message, !condition); }
    public static void assertNotNull(String message, Object value) { assertTrue(message, value != null); }
    public static void assertNotSame(String message, Object unexpected, Object actual) { assertTrue(lead(message, " ") + "expected not same", unexpected != actual); }
    public static void assertEquals(String message, long expected, long actual) { assertEquals(message, (Object) expected, (Object) actual); }
    public static void assertEquals(String message, Object[] expected, Object[] actual) { assertArrayEquals(message, expected, actual); }
    public static void assertNotEquals(String message, long unexpected, long actual) { assertNotEquals(message, (Object) unexpected, (Object) actual); }
    public static void assertArrayEquals(String message, Object[] expected, Object[] actual) { compare(lead(message, ": "), "", expected, actual); }
    public static void assertArrayEquals(String message, byte[] expected, byte[] actual) { compare(lead(message, ": "), "", expected, actual); }
    public static void assertArrayEquals(String message, char[] expected, char[] actual) { compare(lead(message, ": "), "", expected, actual); }
    public static void assertArrayEquals(String message, int[] expected, int[] actual) { compare(lead(message, ": "), "", expected, actual); }
    public static void assertArrayEquals(String message, long[] expected, long[] actual) { compare(lead(message, ": "), "", expected, actual); }

    public static void fail() { fail(null); }
    public static void assertTrue(boolean condition) { assertTrue(null, condition); }
    public static void assertFalse(boolean condition) { assertFalse(null, condition); }
    public static void assertNull(Object value) { assertNull(null, value); }
    public static void assertNotNull(Object value) { assertNotNull(null, value); }
    public static void assertSame(Object expected, Object actual) { assertSame(null, expected, actual); }
    public static void assertNotSame(Object unexpected, Object actual) { assertNotSame(null, unexpected, actual); }
    public static void assertEquals(Object expected, Object actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(long expected, long actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(double expected, double actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(Object[] expected, Object[] actual) { assertEquals(null, expected, actual); }
    public static void assertEquals(double expected, double actual, double delta) { assertEquals(null, expected, actual, delta); }
    public static void assertEquals(float expected, float actual, float delta) { assertEquals(null, expected, actual, delta); }
    public static void assertNotEquals(Object unexpected, Object actual) { assertNotEquals(null, unexpected, actual); }
    public static void assertNotEquals(long unexpected, long actual) { assertNotEquals(null, unexpected, actual); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { assertArrayEquals(null, expected, actual); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { assertArrayEquals(null, expected, actual); }
    public static void assertArrayEquals(char[] expected, char[] actual) { assertArrayEquals(null, expected, actual); }
    public static void assertArrayEquals(int[] expected, int[] actual) { assertArrayEquals(null, expected, actual); }
    public static void assertArrayEquals(long[] expected, long[] actual) { assertArrayEquals(null, expected, actual); }
    public static <T extends Throwable> T assertThrows(Class<T> expected, ThrowingRunnable code) { return assertThrows(null, expected, code); }
}
