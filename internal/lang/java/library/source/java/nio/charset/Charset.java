package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import playground.internal.Encodings;

public abstract class Charset implements Comparable<Charset> {
    private final String name;

    protected Charset(String name, String[] aliases) { this.name = name; }

    static Charset named(String name) { return new Charset(name, null) {}; }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
    public static boolean isSupported(String name) { return find(name) != null; }

    public static Charset forName(String name) {
        String found = find(name);
        if (found == null) throw new UnsupportedCharsetException(name);
        return switch (found) {
            case "UTF-8" -> StandardCharsets.UTF_8;
            case "ISO-8859-1" -> StandardCharsets.ISO_8859_1;
            case "US-ASCII" -> StandardCharsets.US_ASCII;
            case "UTF-16" -> StandardCharsets.UTF_16;
            case "UTF-16BE" -> StandardCharsets.UTF_16BE;
            case "UTF-16LE" -> StandardCharsets.UTF_16LE;
            default -> named(found);
        };
    }

    private static String find(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        String found = Encodings.find(name);
        if (found == null && !name.matches("\\p{Alnum}[-+:.\\w]*")) throw new IllegalCharsetNameException(name);
        return found;
    }

    public final ByteBuffer encode(String text) { return ByteBuffer.wrap(text.getBytes(this)); }

    public final CharBuffer decode(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return CharBuffer.wrap(new String(bytes, this));
    }

    public final String name() { return name; }
    public String displayName() { return name; }
    public final String toString() { return name; }
    public final int hashCode() { return name.hashCode(); }
    public final boolean equals(Object other) { return other instanceof Charset that && name.equals(that.name); }
    public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
}
