package java.util;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

public class Base64 {
    private static final String COMMON = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", BASIC = COMMON + "+/",
        URL = COMMON + "-_";

    private Base64() {}

    public static Encoder getEncoder() { return new Encoder(BASIC, 0, "", true); }
    public static Encoder getUrlEncoder() { return new Encoder(URL, 0, "", true); }
    public static Encoder getMimeEncoder() { return new Encoder(BASIC, 76, "\r\n", true); }

    public static Encoder getMimeEncoder(int lineLength, byte[] lineBreak) {
        return new Encoder(BASIC, lineLength & ~3, new String(lineBreak), true);
    }

    public static Decoder getDecoder() { return new Decoder(BASIC, false); }
    public static Decoder getUrlDecoder() { return new Decoder(URL, false); }
    public static Decoder getMimeDecoder() { return new Decoder(BASIC, true); }

    public static class Encoder {
        private final String alphabet, lineBreak;
        private final int lineLength;
        private final boolean padded;

        private Encoder(String alphabet, int lineLength, String lineBreak, boolean padded) {
            this.alphabet = alphabet;
            this.lineLength = lineLength;
            this.lineBreak = lineBreak;
            this.padded = padded;
        }

        public Encoder withoutPadding() { return new Encoder(alphabet, lineLength, lineBreak, false); }
        public byte[] encode(byte[] bytes) { return encodeToString(bytes).getBytes(); }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < bytes.length; at += 3) {
                if (lineLength > 0 && at > 0 && at / 3 * 4 % lineLength == 0) text.append(lineBreak);
                int count = Math.min(3, bytes.length - at), bits = 0;
                for (int i = 0; i < count; i++) bits |= (bytes[at + i] & 0xff) << 16 - 8 * i;
                for (int i = 0; i <= count; i++) text.append(alphabet.charAt(bits >> 18 - 6 * i & 63));
                if (padded && count < 3) text.append("=".repeat(3 - count));
            }
            return text.toString();
        }
    }

    public static class Decoder {
        private final String alphabet;
        private final boolean lenient;

        private Decoder(String alphabet, boolean lenient) {
            this.alphabet = alphabet;
            this.lenient = lenient;
        }

        public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }

        public byte[] decode(byte[] text) {
            if (text.length == 1 && !lenient) {
                throw new IllegalArgumentException("Input byte[] should at least have 2 bytes for base64 bytes");
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            int at = 0, bits = 0, inUnit = 0;
            while (at < text.length) {
                byte c = text[at++];
                if (c == '=') {
                    if (inUnit == 0 || inUnit == 2 && (at == text.length || text[at++] != '=')) {
                        throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
                    }
                    break;
                }
                int value = alphabet.indexOf(c);
                if (value < 0 && lenient) continue;
                if (value < 0) throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(c, 16));
                bits = bits << 6 | value;
                if (inUnit > 0) out.write(bits >> 6 - 2 * inUnit);
                inUnit = (inUnit + 1) % 4;
            }
            if (inUnit == 1) throw new IllegalArgumentException("Last unit does not have enough valid bits");
            while (lenient && at < text.length && alphabet.indexOf(text[at]) < 0) at++;
            if (at < text.length) throw new IllegalArgumentException("Input byte array has incorrect ending byte at " + at);
            return out.toByteArray();
        }
    }
}
