package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() { this(64); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits - 1 >> 6) + 1];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words;
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[(bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) words[i / 8] |= (bytes[i] & 0xffL) << 8 * i;
        return valueOf(words);
    }

    public long[] toLongArray() { return Arrays.copyOf(words, wordsInUse()); }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / 8] >>> 8 * i);
        return bytes;
    }

    public int size() { return 64 * words.length; }
    public int length() { return previousSetBit(size() - 1) + 1; }
    public boolean isEmpty() { return wordsInUse() == 0; }
    public boolean get(int bit) { return (word(check(bit, "bitIndex") >> 6) & 1L << bit) != 0; }
    public void clear() { words = new long[words.length]; }
    public void clear(int bit) { if (get(bit)) words[bit >> 6] ^= 1L << bit; }
    public void flip(int bit) { set(bit, !get(bit)); }
    public void set(int from, int to) { combine(from, to, (word, mask) -> word | mask); }
    public void flip(int from, int to) { combine(from, to, (word, mask) -> word ^ mask); }
    public void and(BitSet other) { combine(other, 0, (a, b) -> a & b); }
    public void andNot(BitSet other) { combine(other, 0, (a, b) -> a & ~b); }
    public void or(BitSet other) { combine(other, other.wordsInUse(), (a, b) -> a | b); }
    public void xor(BitSet other) { combine(other, other.wordsInUse(), (a, b) -> a ^ b); }
    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }
    public int previousSetBit(int from) { return previous(from, 0); }
    public int previousClearBit(int from) { return previous(from, -1); }
    public IntStream stream() { return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1)); }

    public boolean equals(Object o) {
        return o instanceof BitSet other && Arrays.equals(toLongArray(), other.toLongArray());
    }

    public Object clone() { return valueOf(words); }
    public String toString() { return stream().mapToObj(bit -> "" + bit).collect(Collectors.joining(", ", "{", "}")); }

    public void set(int bit) {
        reserve((check(bit, "bitIndex") >> 6) + 1);
        words[bit >> 6] |= 1L << bit;
    }

    public void set(int bit, boolean value) {
        if (value) set(bit);
        else clear(bit);
    }

    public void set(int from, int to, boolean value) {
        if (value) set(from, to);
        else clear(from, to);
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        if (from < size()) combine(from, Math.min(to, size()), (word, mask) -> word & ~mask);
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(0, Math.min(to, length()) - from));
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) part.set(bit - from);
        return part;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) if ((words[i] & other.word(i)) != 0) return true;
        return false;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    private long word(int index) { return index < words.length ? words[index] : 0; }

    private void reserve(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }

    private int wordsInUse() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count;
    }

    /** Finds the first bit from a place on that differs from those of a word of all zeros or all ones. */
    private int next(int from, long skipped) {
        int index = check(from, "fromIndex") >> 6;
        long found = (word(index) ^ skipped) & -1L << from;
        while (found == 0 && index < words.length) found = word(++index) ^ skipped;
        return found == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(found);
    }

    private int previous(int from, long skipped) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        if (from == -1) return -1;
        int index = from >> 6;
        long found = (word(index) ^ skipped) & -1L >>> 63 - (from & 63);
        while (found == 0 && index > 0) found = word(index = Math.min(index - 1, words.length)) ^ skipped;
        return found == 0 ? -1 : 64 * index + 63 - Long.numberOfLeadingZeros(found);
    }

    private void combine(BitSet other, int needed, LongBinaryOperator op) {
        reserve(needed);
        for (int i = 0; i < words.length; i++) words[i] = op.applyAsLong(words[i], other.word(i));
    }

    private void combine(int from, int to, LongBinaryOperator op) {
        checkRange(from, to);
        if (from == to) return;
        int first = from >> 6, last = to - 1 >> 6;
        reserve(last + 1);
        for (int i = first; i <= last; i++) {
            words[i] = op.applyAsLong(words[i], (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L));
        }
    }

    private static int check(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index;
    }

    private static void checkRange(int from, int to) {
        if (check(from, "fromIndex") > check(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }
}
