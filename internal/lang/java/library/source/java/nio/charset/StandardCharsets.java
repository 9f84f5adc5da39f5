package java.nio.charset;

public final class StandardCharsets {
    public static final Charset UTF_8 = Charset.named("UTF-8"), US_ASCII = Charset.named("US-ASCII"),
        ISO_8859_1 = Charset.named("ISO-8859-1");
    public static final Charset UTF_16 = Charset.named("UTF-16"), UTF_16BE = Charset.named("UTF-16BE"),
        UTF_16LE = Charset.named("UTF-16LE");

    private StandardCharsets() {}
}
