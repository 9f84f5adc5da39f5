import java.util.concurrent.*;

public class ParsingNumbers {
    public static void main(String[] args) throws Exception {
        for (String text : new String[] {"0000000012", "+7", "-0", "", "-", " 1", "1.0", "2147483647", "2147483648", "-2147483648",
            "seq-1", "１２", null}) {
            attempt(() -> Integer.parseInt(text));
        }
        attempt(() -> Long.parseLong("-9223372036854775808"));
        attempt(() -> Long.valueOf("9223372036854775808"));
        attempt(() -> Long.parseLong(null));
        attempt(() -> Long.parseLong("100000abc", 16));
        attempt(() -> Integer.parseInt("2", 2));
        attempt(() -> Integer.parseInt("", 2));
        attempt(() -> Integer.parseInt("1", 99));
        attempt(() -> Byte.parseByte("128"));
        attempt(() -> Short.valueOf("-32768"));
        attempt(() -> Integer.parseUnsignedInt("4294967295"));
        attempt(() -> Integer.parseUnsignedInt("4294967296"));
        attempt(() -> Long.parseUnsignedLong("ffffffffffffffff", 16));
        attempt(() -> Long.parseUnsignedLong("-1"));
        for (String text : new String[] {"0x1F", "-#10", "017", "0", "", "0x-1", "-0x80000000", "09"}) attempt(() -> Integer.decode(text));
        for (String text : new String[] {"1e3", " 2.5f ", ".5", "5.", "", "1.2.3", "NaN", "-Infinity", "inf", "1_0", "0x1.8p1", "0x10",
            "1e999", "d", "1e", "-0"}) {
            attempt(() -> Double.parseDouble(text) + " " + Float.valueOf(text));
        }
        show(Boolean.parseBoolean("yes"), Boolean.parseBoolean(null), Integer.getInteger("no.such", 4), Long.getLong("no.such"),
            Boolean.getBoolean("no.such"));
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
