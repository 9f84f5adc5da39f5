import java.util.*;

public class Surrogates {
    public static void main(String[] args) throws Exception {
        String s = "a😀锁\ud83d";
        show(s.length(), s.codePointCount(0, s.length()), s.codePointAt(1), s.codePointBefore(3), s.offsetByCodePoints(0, 2),
            s.indexOf(0x1F600));
        show(s.codePoints().boxed().toList(), Arrays.toString(s.getBytes()), s, new String(new int[] {0x1F600, 65}, 0, 2),
            Character.toChars(0x10000).length);
        show(s.replaceAll(".", "x"), "😀😁".matches("[😀-😏]{2}"), "😀".matches("\\x{1F600}"), "😀".matches("\\ud83d\\ude00"), "𐐨".toUpperCase());
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
