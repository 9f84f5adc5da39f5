package java.util.zip;

public class CRC32 {
    private int remainder = -1;

    public CRC32() {}

    public void update(int b) {
        remainder ^= b & 0xff;
        for (int bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ 0xedb88320 & -(remainder & 1);
    }

    public void update(byte[] bytes, int offset, int length) {
        for (int i = 0; i < length; i++) update(bytes[offset + i]);
    }

    public void update(byte[] bytes) { update(bytes, 0, bytes.length); }
    public long getValue() { return ~remainder & 0xffffffffL; }
    public void reset() { remainder = -1; }
}
