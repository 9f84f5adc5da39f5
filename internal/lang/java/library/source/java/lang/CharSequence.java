package java.lang;

import java.util.stream.IntStream;

public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();

    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }

    default IntStream codePoints() {
        String text = toString();
        int[] points = new int[text.codePointCount(0, text.length())];
        for (int i = 0, at = 0; i < points.length; at += Character.charCount(points[i++])) points[i] = text.codePointAt(at);
        return IntStream.of(points);
    }

    static int compare(CharSequence a, CharSequence b) { return a.toString().compareTo(b.toString()); }
}
