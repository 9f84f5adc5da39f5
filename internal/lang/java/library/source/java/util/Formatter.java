package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import playground.internal.Conventions;

public final class Formatter implements Closeable, Flushable {
    private Appendable out;
    private final Locale locale;
    private IOException trouble;

    public Formatter() { this(null, Conventions.chosen); }
    public Formatter(Appendable out) { this(out, Conventions.chosen); }
    public Formatter(PrintStream out) { this(out, Conventions.chosen); }
    public Formatter(Locale locale) { this(null, locale); }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Formatter format(String format, Object... args) { return format(locale, format, args); }

    public Formatter format(Locale locale, String format, Object... args) {
        // A bad format prints nothing, but a bad argument leaves what came before it.
        FormatSpecifier specifier = FormatSpecifier.parse(format);
        StringBuilder text = new StringBuilder();
        int copied = 0, ordinary = 0, index = -1;
        try {
            for (; specifier != null; specifier = specifier.next) {
                text.append(format.substring(copied, specifier.begin));
                copied = specifier.end;
                Object argument = null;
                if (specifier.takesArgument()) {
                    if (!specifier.has('<')) index = specifier.position > 0 ? specifier.position - 1 : ordinary++;
                    if (index < 0 || args != null && index >= args.length) throw new MissingFormatArgumentException(specifier.toString());
                    if (args != null) argument = args[index];
                }
                text.append(specifier.render(argument, locale));
            }
            text.append(format.substring(copied));
        } finally {
            try {
                out().append(text);
            } catch (IOException e) {
                trouble = e;
            }
        }
        return this;
    }

    public Appendable out() {
        if (out == null) throw new FormatterClosedException();
        return out;
    }

    public Locale locale() { return locale == null ? Locale.getDefault() : locale; }
    public IOException ioException() { return trouble; }
    public String toString() { return out().toString(); }

    public void flush() {
        try {
            if (out() instanceof Flushable flushable) flushable.flush();
        } catch (IOException e) {
            trouble = e;
        }
    }

    public void close() {
        try {
            if (out instanceof Closeable closeable) closeable.close();
        } catch (IOException e) {
            trouble = e;
        }
        out = null;
    }
}
