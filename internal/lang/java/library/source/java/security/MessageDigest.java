package java.security;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import playground.internal.Machine;

public class MessageDigest implements Cloneable {
    private final String algorithm, canonical;
    private final ByteArrayOutputStream input = new ByteArrayOutputStream();

    private MessageDigest(String algorithm, String canonical) {
        this.algorithm = algorithm;
        this.canonical = canonical;
    }

    private static native byte[] hash(String algorithm, byte[] input);

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        String canonical = algorithm.toUpperCase().replace("SHA-", "SHA");
        switch (canonical) {
            case "SHA":
                return new MessageDigest(algorithm, "SHA1");
            case "MD5", "SHA1", "SHA256":
                return new MessageDigest(algorithm, canonical);
            default:
                if (canonical.matches("MD2|SHA(3-)?(224|256|384|512)(/224|/256)?")) throw Machine.unsupported("MessageDigest " + algorithm);
                throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
    }

    public static boolean isEqual(byte[] a, byte[] b) { return Arrays.equals(a, b); }

    public void update(byte b) { input.write(b); }
    public void update(byte[] bytes) { input.writeBytes(bytes); }
    public void update(byte[] bytes, int offset, int length) { input.write(bytes, offset, length); }
    public void reset() { input.reset(); }
    public final String getAlgorithm() { return algorithm; }
    public final int getDigestLength() { return hash(canonical, new byte[0]).length; }

    public final void update(ByteBuffer buffer) {
        while (buffer.hasRemaining()) input.write(buffer.get());
    }

    public byte[] digest() {
        byte[] digest = hash(canonical, input.toByteArray());
        reset();
        return digest;
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }
}
