package junit.framework;

public class ComparisonFailure extends AssertionFailedError {
    public ComparisonFailure(String message, String expected, String actual) {
        super(new org.junit.ComparisonFailure(message == null ? "" : message, expected, actual).getMessage());
    }
}
