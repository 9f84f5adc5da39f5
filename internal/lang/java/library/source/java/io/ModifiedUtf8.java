package java.io;

/** The form of writeUTF: each char on its own, and no zero byte. */
final class ModifiedUtf8 {
    private ModifiedUtf8() {}

    static byte[] encode(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (char c : text.toCharArray()) {
            int extra = c > 0x7ff ? 2 : c > 0x7f || c == 0 ? 1 : 0;
            out.write(extra == 0 ? c : (extra == 1 ? 0xc0 : 0xe0) | c >> 6 * extra);
            while (extra-- > 0) out.write(0x80 | c >> 6 * extra & 0x3f);
        }
        return out.toByteArray();
    }

    static String read(DataInput in, int length) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < length; at++) {
            int c = in.readUnsignedByte(), extra = c >> 5 == 6 ? 1 : c >> 4 == 14 ? 2 : 0;
            if (extra == 0 && c > 0x7f) throw new UTFDataFormatException("malformed input around byte " + at);
            if (extra > 0) c &= 0x1f;
            for (; extra > 0; extra--, at++) c = c << 6 | in.readUnsignedByte() & 0x3f;
            text.append((char) c);
        }
        return text.toString();
    }
}
