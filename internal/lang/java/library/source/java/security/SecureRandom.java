package java.security;

import java.util.Random;
import playground.internal.Entropy;
import playground.internal.Machine;

public class SecureRandom extends Random {
    /** SHA1PRNG repeats itself for a seed, in a sequence that we lack. */
    private boolean repeatable;

    public SecureRandom() { super(0); }
    public SecureRandom(byte[] seed) { this(); }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException { return new SecureRandom(); }

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!algorithm.matches("(?i)SHA1PRNG|DRBG|NativePRNG((Non)?Blocking)?")) {
            throw new NoSuchAlgorithmException(algorithm + " SecureRandom not available");
        }
        SecureRandom random = new SecureRandom();
        random.repeatable = algorithm.equalsIgnoreCase("SHA1PRNG");
        return random;
    }

    public void setSeed(byte[] seed) { setSeed(1); }

    public void setSeed(long seed) {
        if (repeatable) throw Machine.unsupported("SecureRandom.setSeed of SHA1PRNG");
    }

    public byte[] generateSeed(int length) {
        byte[] seed = new byte[length];
        nextBytes(seed);
        return seed;
    }

    protected final int next(int bits) { return (int) (Entropy.next() >>> 64 - bits); }
}
