package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import playground.internal.Entropy;

public final class UUID implements Serializable, Comparable<UUID> {
    private final long mostSigBits, leastSigBits;

    public UUID(long mostSigBits, long leastSigBits) {
        this.mostSigBits = mostSigBits;
        this.leastSigBits = leastSigBits;
    }

    private static UUID ofVersion(int version, long high, long low) {
        return new UUID(high & ~0xf000L | version << 12, low << 2 >>> 2 | Long.MIN_VALUE);
    }

    public static UUID randomUUID() { return ofVersion(4, Entropy.next(), Entropy.next()); }

    public static UUID nameUUIDFromBytes(byte[] name) {
        try {
            ByteBuffer digest = ByteBuffer.wrap(MessageDigest.getInstance("MD5").digest(name));
            return ofVersion(3, digest.getLong(), digest.getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static UUID fromString(String text) {
        if (text.length() > 36) throw new IllegalArgumentException("UUID string too large");
        String[] parts = text.split("-", -1);
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        return new UUID(part(parts[0], 32) << 32 | part(parts[1], 16) << 16 | part(parts[2], 16),
            part(parts[3], 16) << 48 | part(parts[4], 48));
    }

    private static long part(String digits, int bits) { return Long.parseLong(digits, 0, digits.length(), 16) & (1L << bits) - 1; }

    private static String hex(long value, int digits) {
        return Long.toHexString(value & (1L << 4 * digits) - 1 | 1L << 4 * digits).substring(1);
    }

    public long getMostSignificantBits() { return mostSigBits; }
    public long getLeastSignificantBits() { return leastSigBits; }
    public int version() { return (int) (mostSigBits >> 12 & 15); }
    public int variant() { return leastSigBits >= 0 ? 0 : leastSigBits >>> 62 == 2 ? 2 : (int) (leastSigBits >>> 61); }
    public int hashCode() { return Long.hashCode(mostSigBits ^ leastSigBits); }
    public boolean equals(Object other) { return other instanceof UUID that && compareTo(that) == 0; }

    public int compareTo(UUID other) {
        return mostSigBits != other.mostSigBits ? Long.compare(mostSigBits, other.mostSigBits)
            : Long.compare(leastSigBits, other.leastSigBits);
    }

    public String toString() {
        return hex(mostSigBits >> 32, 8) + "-" + hex(mostSigBits >> 16, 4) + "-" + hex(mostSigBits, 4) + "-" + hex(leastSigBits >> 48, 4)
            + "-" + hex(leastSigBits, 12);
    }
}
