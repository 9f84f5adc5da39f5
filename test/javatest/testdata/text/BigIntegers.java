import java.math.*;
import java.util.*;
import java.util.concurrent.*;

public class BigIntegers {
    public static void main(String[] args) throws Exception {
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 40; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        BigInteger[] numbers = {BigInteger.ZERO, BigInteger.valueOf(-128), BigInteger.valueOf(255),
            new BigInteger("-123456789012345678901234567890"), factorial};
        BigInteger other = new BigInteger("+1000003");
        for (BigInteger n : numbers) {
            show(n, n.add(other), n.subtract(other), n.divide(other), n.remainder(other), n.mod(other), n.gcd(factorial), n.pow(3),
                n.abs().sqrt(), n.modPow(other, factorial));
            show(n.and(other), n.or(other), n.xor(other), n.not(), n.shiftLeft(5), n.shiftRight(5), n.bitLength(), n.bitCount(),
                n.testBit(7), n.getLowestSetBit(), n.toString(36));
            show(n.intValue(), n.longValue(), n.doubleValue(), n.hashCode(), n.compareTo(other), Arrays.toString(n.toByteArray()),
                new BigInteger(n.toByteArray()).equals(n));
        }
        show(other.isProbablePrime(20), BigInteger.valueOf(561).isProbablePrime(20), BigInteger.TEN.pow(12).nextProbablePrime(),
            BigInteger.TEN.modInverse(other), new BigInteger(70, new Random(1)));
        attempt(() -> other.divide(BigInteger.ZERO));
        attempt(() -> numbers[3].longValueExact());
        for (String bad : new String[] {"", "12x", "1-2", "1234567890x23", "1_0"}) attempt(() -> new BigInteger(bad));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
