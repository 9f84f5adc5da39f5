package java.util;

/** The text of a .properties file. */
final class PropertiesFormat {
    private static final String BLANKS = " \t\f", CONTROLS = "\t\n\r\f", CONTROL_LETTERS = "tnrf";

    private PropertiesFormat() {}

    static void read(String text, Properties into) {
        String logical = "";
        for (String raw : text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
            String line = raw.substring(skipBlanks(raw, 0));
            if (logical.isEmpty() && (line.startsWith("#") || line.startsWith("!"))) continue;
            int end = line.length();
            while (end > 0 && line.charAt(end - 1) == '\\') end--;
            if ((line.length() - end) % 2 == 1) {
                logical += line.substring(0, line.length() - 1);
            } else {
                readEntry(logical + line, into);
                logical = "";
            }
        }
        readEntry(logical, into);
    }

    private static void readEntry(String line, Properties into) {
        if (line.isEmpty()) return;
        int end = 0;
        while (end < line.length() && "=: \t\f".indexOf(line.charAt(end)) < 0) end += line.charAt(end) == '\\' ? 2 : 1;
        int start = skipBlanks(line, end);
        if (line.startsWith("=", start) || line.startsWith(":", start)) start = skipBlanks(line, start + 1);
        into.put(unescape(line.substring(0, end)), unescape(line.substring(start)));
    }

    private static int skipBlanks(String line, int from) {
        while (from < line.length() && BLANKS.indexOf(line.charAt(from)) >= 0) from++;
        return from;
    }

    private static String unescape(String text) {
        if (text.indexOf('\\') < 0) return text;
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\' && (c = text.charAt(++i)) == 'u') {
                int code = 0;
                for (int last = i + 4; i < last; ) {
                    int digit = ++i < text.length() ? Character.digit(text.charAt(i), 16) : -1;
                    if (digit < 0) throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
                    code = code * 16 + digit;
                }
                c = (char) code;
            } else if (c != '\\' && isEscaped(text, i) && CONTROL_LETTERS.indexOf(c) >= 0) {
                c = CONTROLS.charAt(CONTROL_LETTERS.indexOf(c));
            }
            plain.append(c);
        }
        return plain.toString();
    }

    private static boolean isEscaped(String text, int index) {
        int start = index;
        while (start > 0 && text.charAt(start - 1) == '\\') start--;
        return (index - start) % 2 == 1;
    }

    static String escape(String text, boolean isKey, boolean ascii) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (CONTROLS.indexOf(c) >= 0) escaped.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
            else if ("\\=:#!".indexOf(c) >= 0 || c == ' ' && (isKey || i == 0)) escaped.append('\\').append(c);
            else if (ascii && (c < ' ' || c > '~')) escaped.append(unicode(c));
            else escaped.append(c);
        }
        return escaped.toString();
    }

    static String comment(String text) {
        StringBuilder lines = new StringBuilder();
        for (String line : text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
            if (lines.length() == 0 || !line.startsWith("#") && !line.startsWith("!")) lines.append('#');
            for (char c : line.toCharArray()) lines.append(c > 0xff ? unicode(c) : String.valueOf(c));
            lines.append('\n');
        }
        return lines.toString();
    }

    private static String unicode(char c) { return String.format("\\u%04X", (int) c); }
}
