package org.junit.jupiter.api;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;

public class Assertions {
    protected Assertions() {}

    public static <V> V fail() { return fail(""); }
    public static <V> V fail(String message) { throw new AssertionFailedError(message); }
    public static <V> V fail(Throwable cause) { throw new AssertionFailedError("", cause); }
    public static <V> V fail(String message, Throwable cause) { throw new AssertionFailedError(message, cause); }

    /** A message is null, a String or a Supplier of one. */
    private static AssertionFailedError failure(Object message, String reason, Throwable cause) {
        String text = (String) (message instanceof Supplier<?> supplier ? supplier.get() : message);
        return new AssertionFailedError(text == null || text.isBlank() ? reason : text + " ==> " + reason, cause);
    }

    private static String show(Object value) {
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    private static String withClass(Object value) {
        return (value == null ? "" : value.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(value))) + "<" + show(value) + ">";
    }

    private static String differs(Object expected, Object actual) {
        if (show(expected).equals(show(actual))) return "expected: " + withClass(expected) + " but was: " + withClass(actual);
        return "expected: <" + show(expected) + "> but was: <" + show(actual) + ">";
    }

    private static void check(boolean holds, Object expected, Object actual, Object message) {
        if (!holds) throw failure(message, differs(expected, actual), null);
    }

    private static void equal(Object expected, Object actual, Object message) {
        check(expected == null ? actual == null : expected.equals(actual), expected, actual, message);
    }

    private static void near(double expected, double actual, double delta, Object message) {
        check(Double.compare(expected, actual) == 0 || Math.abs(expected - actual) <= delta, expected, actual, message);
    }

    private static void differ(boolean alike, String how, Object actual, Object message) {
        if (alike) throw failure(message, "expected: not " + how + (actual == null && how.isEmpty() ? "" : " but was: ") + "<" + actual + ">", null);
    }

    private static void compare(Object expected, Object actual, String place, Object message) {
        if (Objects.deepEquals(expected, actual)) return;
        String where = place.isEmpty() ? "" : " at index " + place;
        boolean arrays = place.isEmpty() || (expected == null || expected.getClass().isArray()) && (actual == null || actual.getClass().isArray());
        if (!arrays) throw failure(message, "array contents differ" + where + ", " + differs(expected, actual), null);
        if (expected == null || actual == null) throw failure(message, (expected == null ? "expected" : "actual") + " array was <null>" + where, null);
        int wanted = Array.getLength(expected), found = Array.getLength(actual);
        if (wanted != found) throw failure(message, "array lengths differ" + where + ", " + differs(wanted, found), null);
        for (int i = 0; i < wanted; i++) compare(Array.get(expected, i), Array.get(actual, i), place + "[" + i + "]", message);
    }

    private static void compareIterables(Iterable<?> expected, Iterable<?> actual, String place, Object message) {
        if (expected == actual) return;
        String where = place.isEmpty() ? "" : " at index " + place;
        if (expected == null || actual == null) throw failure(message, (expected == null ? "expected" : "actual") + " iterable was <null>" + where, null);
        Iterator<?> wanted = expected.iterator(), found = actual.iterator();
        int count = 0;
        for (; wanted.hasNext() && found.hasNext(); count++) {
            Object a = wanted.next(), b = found.next();
            String inner = place + "[" + count + "]";
            if (a instanceof Iterable<?> x && b instanceof Iterable<?> y) compareIterables(x, y, inner, message);
            else if (!Objects.equals(a, b)) throw failure(message, "iterable contents differ at index " + inner + ", " + differs(a, b), null);
        }
        int more = remaining(wanted), extra = remaining(found);
        if (more != extra) throw failure(message, "iterable lengths differ" + where + ", " + differs(count + more, count + extra), null);
    }

    private static int remaining(Iterator<?> items) {
        int count = 0;
        for (; items.hasNext(); items.next()) count++;
        return count;
    }

    public static <T extends Throwable> T assertThrows(Class<T> expected, Executable code, String message) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (expected.isInstance(thrown)) return (T) thrown;
            throw failure(message, "Unexpected exception type thrown, " + differs(nameOf(expected), nameOf(thrown.getClass())), thrown);
        }
        throw failure(message, "Expected " + nameOf(expected) + " to be thrown, but nothing was thrown.", null);
    }

    private static String nameOf(Class<?> type) { return type.getName().replace('$', '.'); }

    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            String detail = thrown.getMessage() == null || thrown.getMessage().isBlank() ? "" : ": " + thrown.getMessage();
            throw failure(null, "Unexpected exception thrown: " + thrown.getClass().getName() + detail, thrown);
        }
    }

    public static void assertDoesNotThrow(Executable code) {
        assertDoesNotThrow(() -> {
            code.execute();
            return null;
        });
    }

    public static <T extends Throwable> T assertThrows(Class<T> expected, Executable code) { return assertThrows(expected, code, null); }
    public static void assertTrue(boolean condition) { equal(true, condition, null); }
    public static void assertTrue(boolean condition, String message) { equal(true, condition, message); }
    public static void assertTrue(boolean condition, Supplier<String> message) { equal(true, condition, message); }
    public static void assertFalse(boolean condition) { equal(false, condition, null); }
    public static void assertFalse(boolean condition, String message) { equal(false, condition, message); }
    public static void assertFalse(boolean condition, Supplier<String> message) { equal(false, condition, message); }
    public static void assertNull(Object actual) { equal(null, actual, null); }
    public static void assertNull(Object actual, String message) { equal(null, actual, message); }
    public static void assertNull(Object actual, Supplier<String> message) { equal(null, actual, message); }
    public static void assertNotNull(Object actual) { differ(actual == null, "", actual, null); }
    public static void assertNotNull(Object actual, String message) { differ(actual == null, "", actual, message); }
    public static void assertNotNull(Object actual, Supplier<String> message) { differ(actual == null, "", actual, message); }
    public static void assertSame(Object expected, Object actual) { check(expected == actual, expected, actual, null); }
    public static void assertSame(Object expected, Object actual, String message) { check(expected == actual, expected, actual, message); }
    public static void assertNotSame(Object unexpected, Object actual) { differ(unexpected == actual, "same", actual, null); }
    public static void assertNotSame(Object unexpected, Object actual, String message) { differ(unexpected == actual, "same", actual, message); }
    public static void assertEquals(Object expected, Object actual) { equal(expected, actual, null); }
    public static void assertEquals(Object expected, Object actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Object expected, Object actual, Supplier<String> message) { equal(expected, actual, message); }
    public static void assertEquals(byte expected, byte actual) { equal(expected, actual, null); }
    public static void assertEquals(byte expected, byte actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(short expected, short actual) { equal(expected, actual, null); }
    public static void assertEquals(short expected, short actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(char expected, char actual) { equal(expected, actual, null); }
    public static void assertEquals(char expected, char actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(int expected, int actual) { equal(expected, actual, null); }
    public static void assertEquals(int expected, int actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(long expected, long actual) { equal(expected, actual, null); }
    public static void assertEquals(long expected, long actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(float expected, float actual) { equal(expected, actual, null); }
    public static void assertEquals(float expected, float actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(double expected, double actual) { equal(expected, actual, null); }
    public static void assertEquals(double expected, double actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(int expected, Integer actual) { equal(expected, actual, null); }
    public static void assertEquals(int expected, Integer actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Integer expected, int actual) { equal(expected, actual, null); }
    public static void assertEquals(Integer expected, int actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(long expected, Long actual) { equal(expected, actual, null); }
    public static void assertEquals(long expected, Long actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Long expected, long actual) { equal(expected, actual, null); }
    public static void assertEquals(Long expected, long actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(double expected, Double actual) { equal(expected, actual, null); }
    public static void assertEquals(double expected, Double actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Double expected, double actual) { equal(expected, actual, null); }
    public static void assertEquals(Double expected, double actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(double expected, double actual, double delta) { near(expected, actual, delta, null); }
    public static void assertEquals(double expected, double actual, double delta, String message) { near(expected, actual, delta, message); }
    public static void assertNotEquals(Object unexpected, Object actual) { differ(Objects.equals(unexpected, actual), "equal", actual, null); }
    public static void assertNotEquals(Object unexpected, Object actual, String message) { differ(Objects.equals(unexpected, actual), "equal", actual, message); }
    public static void assertNotEquals(int unexpected, int actual) { differ(unexpected == actual, "equal", actual, null); }
    public static void assertNotEquals(int unexpected, int actual, String message) { differ(unexpected == actual, "equal", actual, message); }
    public static void assertNotEquals(long unexpected, long actual) { differ(unexpected == actual, "equal", actual, null); }
    public static void assertNotEquals(long unexpected, long actual, String message) { differ(unexpected == actual, "equal", actual, message); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(Object[] expected, Object[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(byte[] expected, byte[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(char[] expected, char[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(char[] expected, char[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(int[] expected, int[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(int[] expected, int[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(long[] expected, long[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(long[] expected, long[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertEquals(byte expected, Byte actual) { equal(expected, actual, null); }
    public static void assertEquals(byte expected, Byte actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Byte expected, byte actual) { equal(expected, actual, null); }
    public static void assertEquals(Byte expected, byte actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(short expected, Short actual) { equal(expected, actual, null); }
    public static void assertEquals(short expected, Short actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Short expected, short actual) { equal(expected, actual, null); }
    public static void assertEquals(Short expected, short actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(char expected, Character actual) { equal(expected, actual, null); }
    public static void assertEquals(char expected, Character actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Character expected, char actual) { equal(expected, actual, null); }
    public static void assertEquals(Character expected, char actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(float expected, Float actual) { equal(expected, actual, null); }
    public static void assertEquals(float expected, Float actual, String message) { equal(expected, actual, message); }
    public static void assertEquals(Float expected, float actual) { equal(expected, actual, null); }
    public static void assertEquals(Float expected, float actual, String message) { equal(expected, actual, message); }
    public static void assertNotEquals(int unexpected, Integer actual) { assertNotEquals((Object) unexpected, (Object) actual, null); }
    public static void assertNotEquals(int unexpected, Integer actual, String message) { assertNotEquals((Object) unexpected, (Object) actual, message); }
    public static void assertNotEquals(Integer unexpected, int actual) { assertNotEquals((Object) unexpected, (Object) actual, null); }
    public static void assertNotEquals(Integer unexpected, int actual, String message) { assertNotEquals((Object) unexpected, (Object) actual, message); }
    public static void assertEquals(int expected, int actual, Supplier<String> message) { equal(expected, actual, message); }
    public static void assertNotEquals(long unexpected, Long actual) { assertNotEquals((Object) unexpected, (Object) actual, null); }
    public static void assertNotEquals(long unexpected, Long actual, String message) { assertNotEquals((Object) unexpected, (Object) actual, message); }
    public static void assertNotEquals(Long unexpected, long actual) { assertNotEquals((Object) unexpected, (Object) actual, null); }
    public static void assertNotEquals(Long unexpected, long actual, String message) { assertNotEquals((Object) unexpected, (Object) actual, message); }
    public static void assertEquals(long expected, long actual, Supplier<String> message) { equal(expected, actual, message); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(short[] expected, short[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(short[] expected, short[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(float[] expected, float[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(float[] expected, float[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertArrayEquals(double[] expected, double[] actual) { compare(expected, actual, "", null); }
    public static void assertArrayEquals(double[] expected, double[] actual, String message) { compare(expected, actual, "", message); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual) { compareIterables(expected, actual, "", null); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, String message) { compareIterables(expected, actual, "", message); }
}
