package java.nio.charset;

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String message) { super(message); }

    public String getCharsetName() { return getMessage(); }
}
