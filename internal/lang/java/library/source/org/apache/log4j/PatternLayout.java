package org.apache.log4j;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playground.internal.Machine;

public class PatternLayout extends Layout {
    public static final String DEFAULT_CONVERSION_PATTERN = "%m%n", TTCC_CONVERSION_PATTERN = "%r [%t] %p %c %x - %m%n";

    private static final Pattern CONVERSION = Pattern.compile("%(-?)(\\d*)(?:\\.(\\d+))?(.)(?:(?<=[cCdX])\\{([^}]*)\\})?");

    private final long start = System.currentTimeMillis();
    private String pattern;

    public PatternLayout() { this(DEFAULT_CONVERSION_PATTERN); }
    public PatternLayout(String pattern) { this.pattern = pattern == null ? DEFAULT_CONVERSION_PATTERN : pattern; }

    public String getConversionPattern() { return pattern; }
    public void setConversionPattern(String pattern) { this.pattern = pattern; }
    public void activateOptions() {}

    final String format(Priority level, String logger, Object message) {
        StringBuilder line = new StringBuilder();
        int end = 0;
        for (Matcher found = CONVERSION.matcher(pattern); found.find(); end = found.end()) {
            String text = convert(found.group(4).charAt(0), found.group(5), level, logger, message);
            if (found.group(3) != null) text = text.substring(Math.max(0, text.length() - Integer.parseInt(found.group(3))));
            String padding = " ".repeat(Math.max(0, Integer.parseInt("0" + found.group(2)) - text.length()));
            line.append(pattern.substring(end, found.start())).append(found.group(1).isEmpty() ? padding + text : text + padding);
        }
        return line + pattern.substring(end);
    }

    private String convert(char letter, String option, Priority level, String logger, Object message) {
        return switch (letter) {
            case '%' -> "%";
            case 'n' -> "\n";
            case 'm' -> message == null ? "" : message.toString();
            case 'p' -> level.toString();
            case 't' -> Thread.currentThread().getName();
            case 'r' -> String.valueOf(System.currentTimeMillis() - start);
            case 'd' -> new SimpleDateFormat(datePattern(option == null ? "ISO8601" : option)).format(new Date());
            case 'c' -> lastParts(logger, option);
            case 'C' -> lastParts(caller().getClassName(), option);
            case 'M' -> caller().getMethodName();
            case 'F' -> caller().getFileName();
            case 'L' -> String.valueOf(caller().getLineNumber());
            case 'l' -> caller().toString();
            case 'x', 'X' -> "";
            default -> throw Machine.unsupported("%" + letter + " in a PatternLayout");
        };
    }

    private static String datePattern(String option) {
        return switch (option) {
            case "ISO8601" -> "yyyy-MM-dd HH:mm:ss,SSS";
            case "ABSOLUTE" -> "HH:mm:ss,SSS";
            case "DATE" -> "dd MMM yyyy HH:mm:ss,SSS";
            default -> option;
        };
    }

    private static String lastParts(String name, String count) {
        if (count == null) return name;
        int dot = name.length();
        for (int left = Integer.parseInt(count); left > 0 && dot >= 0; left--) dot = name.lastIndexOf('.', dot - 1);
        return name.substring(dot + 1);
    }

    private static StackTraceElement caller() {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        int at = 0;
        while (at < stack.length - 1 && stack[at].getClassName().startsWith("org.apache.log4j.")) at++;
        return stack[at];
    }
}
