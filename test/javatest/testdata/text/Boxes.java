public class Boxes {
    public static void main(String[] args) throws Exception {
        for (int n : new int[] {0, 1, -1, 96, Integer.MIN_VALUE, 0x12345678}) {
            show(Integer.toHexString(n), Integer.toBinaryString(n), Integer.toOctalString(n), Integer.toString(n, 36),
                Integer.toUnsignedString(n), Integer.signum(n));
            show(Integer.bitCount(n), Integer.highestOneBit(n), Integer.lowestOneBit(n), Integer.numberOfLeadingZeros(n),
                Integer.numberOfTrailingZeros(n));
            show(Integer.reverse(n), Integer.reverseBytes(n), Integer.rotateLeft(n, 5), Integer.compareUnsigned(n, 7),
                Integer.divideUnsigned(n, 7));
            long wide = n * 0x100000000L;
            show(Long.toHexString(wide), Long.toString(wide, 16), Long.hashCode(wide), Long.reverse(wide), Long.highestOneBit(wide),
                Long.numberOfTrailingZeros(wide));
            show(Long.divideUnsigned(wide, 10), Long.remainderUnsigned(wide, -5), Long.toUnsignedString(wide), Long.rotateRight(wide, 40));
        }
        for (Number n : new Number[] {(byte) -3, (short) 300, 70000, 1L << 40, 2.9f, -1e30, Double.NaN, -0.0}) {
            show(n, n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue(), n.hashCode(),
                n.getClass().getSimpleName());
        }
        show(Double.compare(0.0, -0.0), Double.valueOf(Double.NaN).equals(Double.NaN), Float.compare(Float.NaN, 1),
            Double.toHexString(0.1), Double.toHexString(4.9e-324));
        show(Byte.compare((byte) 1, (byte) 9), Short.compare((short) 9, (short) 1), Character.compare('a', 'd'),
            Boolean.compare(true, false), Boolean.TRUE.hashCode());
        show(Double.MAX_VALUE, Double.MIN_VALUE, Double.MIN_NORMAL, Float.MAX_VALUE, Float.MIN_VALUE, Float.MIN_NORMAL, Long.MIN_VALUE,
            Float.floatToIntBits(1.5f));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
