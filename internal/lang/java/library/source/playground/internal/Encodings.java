package playground.internal;

import java.io.UnsupportedEncodingException;

/** The names of the character sets that String's natives can encode and decode. */
public final class Encodings {
    private Encodings() {}

    /** The canonical name, or null if Java knows no such set either. */
    public static String find(String name) {
        if (name.equals("UTF-8")) return name;
        String upper = name.toUpperCase();
        switch (upper) {
            case "UTF-8", "UTF8": return "UTF-8";
            case "ISO-8859-1", "ISO8859-1", "ISO8859_1", "ISO_8859_1", "ISO_8859-1", "8859_1", "LATIN1", "L1": return "ISO-8859-1";
            case "US-ASCII", "ASCII", "DEFAULT": return "US-ASCII";
            case "UTF-16", "UTF16", "UTF_16", "UNICODE": return "UTF-16";
            case "UTF-16BE", "UTF_16BE": return "UTF-16BE";
            case "UTF-16LE", "UTF_16LE": return "UTF-16LE";
            case "GBK", "CP936": return "GBK";
            case "GB2312", "GB18030": return upper;
            default:
                if (upper.matches("(BIG5|CESU|CP|CS|EUC|GB|IBM|ISO|JIS|KOI|KS|LATIN|MS|SHIFT|SJIS|TIS|UNICODE|UTF[-_]?32|WINDOWS|X-).*")) {
                    throw Machine.unsupported("Charset " + name);
                }
                return null;
        }
    }

    public static String require(String name) throws UnsupportedEncodingException {
        String found = find(name);
        if (found == null) throw new UnsupportedEncodingException(name);
        return found;
    }
}
