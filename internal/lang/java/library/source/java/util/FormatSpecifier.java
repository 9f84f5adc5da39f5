package java.util;

/** One %... of a format. */
final class FormatSpecifier {
    private static final String FLAGS = "-#+ 0,(<";

    final int begin;
    int end, position, width = -1, precision = -1;
    /** In lower case, unless it names a field of a date. */
    char conversion;
    boolean upper, date;
    FormatSpecifier next;
    private int flags;

    /** The first specifier of the format, which leads to the others. */
    static FormatSpecifier parse(String format) {
        FormatSpecifier first = null, last = null;
        for (int at = format.indexOf("%", 0); at >= 0; at = format.indexOf("%", last.end)) {
            FormatSpecifier found = new FormatSpecifier(format, at);
            if (last == null) first = found;
            else last.next = found;
            last = found;
        }
        return first;
    }

    private FormatSpecifier(String format, int begin) {
        this.begin = begin;
        end = begin + 1;
        if (!Character.isLetter(peek(format))) readOptions(format);
        conversion = peek(format);
        if (conversion != '%' && (conversion > 'z' || !Character.isLetter(conversion))) {
            throw new UnknownFormatConversionException(begin + 1 == format.length() ? "%" : format.substring(begin + 1, begin + 2));
        }
        end++;
        upper = conversion >= 'A' && conversion <= 'Z';
        date = (conversion | 32) == 't' && (Character.isLetter(peek(format)) || peek(format) == '%');
        if (date) conversion = format.charAt(end++);
        else if ("sdfnxSXcCbBhHoeEgGaA%".indexOf(conversion) < 0) throw new UnknownFormatConversionException(String.valueOf(conversion));
        else if (upper) conversion += 32;
        if (date || flags != 0 || width >= 0 || precision >= 0) check();
    }

    private char peek(String format) { return end < format.length() ? format.charAt(end) : 0; }

    private int readNumber(String format) {
        int from = end;
        while (peek(format) >= '0' && peek(format) <= '9') end++;
        return end == from ? -1 : end - from > 9 ? Integer.MAX_VALUE : Integer.parseInt(format.substring(from, end));
    }

    private void readOptions(String format) {
        position = readNumber(format);
        if (position >= 0 && peek(format) == '$') {
            if (position == 0) throw new IllegalFormatArgumentIndexException(0);
            end++;
        } else {
            position = 0;
            end = begin + 1;
        }
        for (int flag; (flag = FLAGS.indexOf(peek(format))) >= 0; end++) {
            if ((flags & 1 << flag) != 0) throw new DuplicateFormatFlagsException(String.valueOf(peek(format)));
            flags |= 1 << flag;
        }
        width = readNumber(format);
        if (peek(format) == '.') {
            end++;
            precision = readNumber(format);
            if (precision < 0) end--;
        }
    }

    boolean has(char flag) { return flags != 0 && (flags & 1 << FLAGS.indexOf(flag)) != 0; }
    boolean takesArgument() { return date || conversion != 'n' && conversion != '%'; }

    private String flagText() {
        String text = "";
        for (char flag : FLAGS.toCharArray()) {
            if (has(flag)) text += flag;
        }
        return text;
    }

    void forbid(String forbidden) {
        for (int i = 0; flags != 0 && i < forbidden.length(); i++) {
            if (has(forbidden.charAt(i))) throw new FormatFlagsConversionMismatchException(forbidden.substring(i, i + 1), conversion);
        }
    }

    private void check() {
        boolean numeric = !date && "doxefga".indexOf(conversion) >= 0;
        if (numeric && width < 0 && (has('-') || has('0'))) throw new MissingFormatWidthException(toString());
        if (numeric && (has('+') && has(' ') || has('-') && has('0'))) throw new IllegalFormatFlagsException(flagText());
        if (precision >= 0 && (date || "cdoxn%".indexOf(conversion) >= 0)) throw new IllegalFormatPrecisionException(precision);
        if (date && "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".indexOf(conversion) < 0) throw new UnknownFormatConversionException("t" + conversion);
        if (!takesArgument()) {
            if (conversion == 'n' && width >= 0) throw new IllegalFormatWidthException(width);
            if (flags > (conversion == 'n' ? 0 : 1)) throw new IllegalFormatFlagsException(flagText());
        }
        if (date || conversion == 'c') forbid("#+ 0,(");
        if (width < 0 && has('-')) throw new MissingFormatWidthException(toString());
        forbid(switch (conversion) {
            case 'b', 'h' -> "#+ 0,(";
            case 's' -> "+ 0,(";
            case 'd', 'g' -> "#";
            case 'o', 'x', 'e' -> ",";
            case 'a' -> "(,";
            default -> "";
        });
    }

    String render(Object argument, Locale locale) {
        if (!takesArgument()) return conversion == 'n' ? "\n" : justify("%");
        if (!date && conversion == 'b') return finish(String.valueOf(argument instanceof Boolean ? argument : argument != null));
        if (conversion == 's' && !(argument instanceof Formattable)) forbid("#");
        if (argument == null) return finish("null");
        if (date) return finish(DateSpecifiers.render(this, argument, locale));
        switch (conversion) {
            case 's':
                if (argument instanceof Formattable custom) {
                    Formatter formatter = new Formatter(locale);
                    custom.formatTo(formatter, (has('-') ? 1 : 0) | (upper ? 2 : 0) | (has('#') ? 4 : 0), width, precision);
                    return formatter.toString();
                }
                return finish(String.valueOf(argument.toString()));
            case 'h':
                return finish(Integer.toHexString(argument.hashCode()));
            case 'c':
                if (argument instanceof Character) return finish(argument.toString());
                if (!(argument instanceof Integer || argument instanceof Short || argument instanceof Byte)) throw mismatch(argument);
                int codePoint = ((Number) argument).intValue();
                if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
                return finish(Character.toString(codePoint));
            case 'd', 'o', 'x':
                return justify(NumberSpecifiers.integer(this, argument, locale));
            default:
                return justify(NumberSpecifiers.real(this, argument, locale));
        }
    }

    IllegalFormatException mismatch(Object argument) { return new IllegalFormatConversionException(conversion, argument.getClass()); }

    private String finish(String text) {
        return justify(precision >= 0 && precision < text.length() ? text.substring(0, precision) : text);
    }

    private String justify(String text) {
        if (upper) text = text.toUpperCase();
        if (width <= text.length()) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    public String toString() {
        String letter = date ? (upper ? "T" : "t") : "";
        return "%" + flagText() + (position > 0 ? position + "$" : "") + (width < 0 ? "" : width) + (precision < 0 ? "" : "." + precision)
            + letter + (upper ? Character.toUpperCase(conversion) : conversion);
    }
}
