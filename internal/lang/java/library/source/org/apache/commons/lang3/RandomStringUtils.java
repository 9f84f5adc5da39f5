package org.apache.commons.lang3;

import java.util.function.IntSupplier;

public class RandomStringUtils {
    private static String draw(int count, IntSupplier characters) {
        if (count < 0) throw new IllegalArgumentException("Requested random string length " + count + " is less than 0.");
        char[] drawn = new char[count];
        for (int i = 0; i < count; i++) drawn[i] = (char) characters.getAsInt();
        return new String(drawn);
    }

    public static String random(int count) { return draw(count, () -> RandomUtils.nextInt(0, Character.MIN_SURROGATE)); }
    public static String random(int count, String characters) { return random(count, characters.toCharArray()); }

    public static String random(int count, char... characters) {
        return draw(count, () -> characters[RandomUtils.nextInt(0, characters.length)]);
    }

    public static String random(int count, boolean letters, boolean numbers) {
        if (!letters && !numbers) return random(count);
        return random(count, (letters ? "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" : "") + (numbers ? "0123456789" : ""));
    }

    public static String randomAlphabetic(int count) { return random(count, true, false); }
    public static String randomAlphabetic(int least, int bound) { return randomAlphabetic(RandomUtils.nextInt(least, bound)); }
    public static String randomAlphanumeric(int count) { return random(count, true, true); }
    public static String randomAlphanumeric(int least, int bound) { return randomAlphanumeric(RandomUtils.nextInt(least, bound)); }
    public static String randomNumeric(int count) { return random(count, false, true); }
    public static String randomNumeric(int least, int bound) { return randomNumeric(RandomUtils.nextInt(least, bound)); }
    public static String randomAscii(int count) { return draw(count, () -> RandomUtils.nextInt(' ', '~' + 1)); }
}
