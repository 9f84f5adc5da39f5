package playground.internal;

import java.util.Arrays;

/** What all the logging libraries come to: a line on System.err, as slf4j-simple writes it. No configuration is read. */
public final class Logs {
    private Logs() {}

    public static void write(String level, String logger, Object message, Throwable thrown) {
        System.err.println("[" + Thread.currentThread().getName() + "] " + level + " " + logger + " - " + message);
        if (thrown != null) thrown.printStackTrace();
    }

    /** Fills each {} with an argument. A Throwable at the end is none, and has its stack trace printed. */
    public static void format(String level, String logger, String pattern, Object... args) {
        int count = args == null ? 0 : args.length;
        Throwable thrown = count > 0 && args[count - 1] instanceof Throwable ? (Throwable) args[--count] : null;
        String text = "", rest = String.valueOf(pattern);
        for (int used = 0, at; used < count && (at = rest.indexOf("{}")) >= 0; rest = rest.substring(at + 2)) {
            String before = rest.substring(0, at);
            if (!before.endsWith("\\")) text += before + show(args[used++]);
            else text += before.substring(0, at - 1) + (before.endsWith("\\\\") ? show(args[used++]) : "{}");
        }
        write(level, logger, text + rest, thrown);
    }

    private static String show(Object arg) {
        if (arg == null || !arg.getClass().isArray()) return String.valueOf(arg);
        String wrapped = Arrays.deepToString(new Object[] {arg});
        return wrapped.substring(1, wrapped.length() - 1);
    }
}
