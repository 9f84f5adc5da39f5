package org.junit;

public class ComparisonFailure extends AssertionError {
    private static final int CONTEXT = 20;

    private final String expected, actual;

    public ComparisonFailure(String message, String expected, String actual) {
        super(message);
        this.expected = expected;
        this.actual = actual;
    }

    public String getExpected() { return expected; }
    public String getActual() { return actual; }

    public String getMessage() {
        if (expected == null || actual == null || expected.equals(actual)) return Assert.differs(super.getMessage(), expected, actual);
        int shorter = Math.min(expected.length(), actual.length()), head = 0, tail = 0;
        while (head < shorter && expected.charAt(head) == actual.charAt(head)) head++;
        while (head + tail < shorter && expected.charAt(expected.length() - 1 - tail) == actual.charAt(actual.length() - 1 - tail)) tail++;
        return Assert.differs(super.getMessage(), mark(expected, head, tail), mark(actual, head, tail));
    }

    private static String mark(String text, int head, int tail) {
        int end = text.length() - tail;
        return (head > CONTEXT ? "..." : "") + text.substring(Math.max(0, head - CONTEXT), head) + "[" + text.substring(head, end) + "]"
            + text.substring(end, end + Math.min(tail, CONTEXT)) + (tail > CONTEXT ? "..." : "");
    }
}
