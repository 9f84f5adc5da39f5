package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playground.internal.Encodings;

public class URLDecoder {
    private URLDecoder() {}

    public static String decode(String text) { return decode(text, Charset.defaultCharset()); }

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return decode(text, Charset.forName(Encodings.require(charset)));
    }

    public static String decode(String text, Charset charset) {
        return Pattern.compile("(?s)(?:%.{0,2})+").matcher(text.replace('+', ' ')).replaceAll(run -> {
            if (run.group().length() % 3 != 0) throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
            if (!run.group().matches("(?:%\\p{XDigit}{2})+")) {
                throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern");
            }
            return Matcher.quoteReplacement(new String(HexFormat.ofDelimiter("%").parseHex(run.group()), charset));
        });
    }
}
