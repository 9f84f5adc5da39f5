package java.time.format;

import java.time.DateTimeException;

public class DateTimeParseException extends DateTimeException {
    private final String parsedString;
    private final int errorIndex;

    public DateTimeParseException(String message, CharSequence text, int errorIndex) { this(message, text, errorIndex, null); }

    public DateTimeParseException(String message, CharSequence text, int errorIndex, Throwable cause) {
        super(message, cause);
        parsedString = text.toString();
        this.errorIndex = errorIndex;
    }

    public String getParsedString() { return parsedString; }
    public int getErrorIndex() { return errorIndex; }
}
