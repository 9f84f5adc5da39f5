package java.text;

import java.util.Date;
import java.util.List;
import java.util.Locale;

public class MessageFormat extends Format {
    private final String pattern;
    private final Locale locale;

    public MessageFormat(String pattern) { this(pattern, Locale.getDefault()); }

    public MessageFormat(String pattern, Locale locale) {
        this.pattern = pattern;
        this.locale = locale;
        formatObject(null);
    }

    public static String format(String pattern, Object... arguments) { return new MessageFormat(pattern).formatObject(arguments); }

    String formatObject(Object arguments) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '{' && !quoted) {
                text.append(element(pattern.substring(at + 1, at = closing(at)).split(",", 3), (Object[]) arguments));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private int closing(int at) {
        while (++at < pattern.length()) {
            if (pattern.charAt(at) == '}') return at;
            if (pattern.charAt(at) == '{') at = closing(at);
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    private String element(String[] parts, Object[] arguments) {
        if (!parts[0].matches("\\d{1,9}")) throw new IllegalArgumentException("can't parse argument number: " + parts[0]);
        int index = Integer.parseInt(parts[0]);
        if (arguments == null || index >= arguments.length) return "{" + index + "}";
        Object value = arguments[index];
        if (value == null) return "null";
        if (parts.length == 1) {
            return value instanceof Number ? NumberFormat.getInstance(locale).format(value) : value instanceof Date
                ? DateFormat.getInstance().format(value) : value.toString();
        }
        String type = parts[1].trim(), style = parts.length > 2 ? parts[2] : "";
        if (type.equals("choice")) return new MessageFormat(choose(style, ((Number) value).doubleValue()), locale).format(arguments);
        return (type.equals("number") ? numberFormat(style) : dateFormat(type, style)).format(value);
    }

    private static String choose(String choices, double value) {
        String chosen = null;
        for (String choice : choices.split("\\|")) {
            String[] parts = choice.split("[#<]", 2);
            double limit = Double.parseDouble(parts[0]);
            if (chosen == null || value > limit || value == limit && choice.charAt(parts[0].length()) == '#') chosen = parts[1];
        }
        return chosen;
    }

    private Format numberFormat(String style) {
        return switch (style.trim()) {
            case "" -> NumberFormat.getInstance(locale);
            case "integer" -> NumberFormat.getIntegerInstance(locale);
            case "percent" -> NumberFormat.getPercentInstance(locale);
            case "currency" -> NumberFormat.getCurrencyInstance(locale);
            default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
        };
    }

    private Format dateFormat(String type, String style) {
        if (!type.equals("date") && !type.equals("time")) throw new IllegalArgumentException("unknown format type: " + type);
        int length = style.isBlank() ? DateFormat.DEFAULT : List.of("full", "long", "medium", "short").indexOf(style.trim());
        return length < 0 ? new SimpleDateFormat(style, locale) : type.equals("date") ? DateFormat.getDateInstance(length)
            : DateFormat.getTimeInstance(length);
    }
}
