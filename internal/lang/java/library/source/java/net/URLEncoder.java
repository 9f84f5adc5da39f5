package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Pattern;
import playground.internal.Encodings;

public class URLEncoder {
    private URLEncoder() {}

    public static String encode(String text) { return encode(text, Charset.defaultCharset()); }

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return encode(text, Charset.forName(Encodings.require(charset)));
    }

    public static String encode(String text, Charset charset) {
        HexFormat hex = HexFormat.ofDelimiter("%").withUpperCase();
        return Pattern.compile("[^-\\w.* ]+").matcher(text).replaceAll(run -> "%"
            + hex.formatHex(run.group().getBytes(charset))).replace(' ', '+');
    }
}
