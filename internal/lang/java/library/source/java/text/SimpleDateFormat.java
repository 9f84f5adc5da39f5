package java.text;

import java.util.Locale;
import playground.internal.Conventions;
import playground.internal.DatePattern;

public class SimpleDateFormat extends DateFormat {
    public SimpleDateFormat() { this("M/d/yy, h:mm a"); }
    public SimpleDateFormat(String pattern) { this(pattern, Conventions.chosen); }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public void applyPattern(String source) { pattern = new DatePattern(source, true).checked(); }
    public String toPattern() { return pattern.source; }
}
