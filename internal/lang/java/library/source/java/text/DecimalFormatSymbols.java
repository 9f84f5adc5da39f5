package java.text;

import java.io.Serializable;
import java.util.Locale;
import playground.internal.Conventions;

public class DecimalFormatSymbols implements Cloneable, Serializable {
    private char grouping, decimal;

    public DecimalFormatSymbols() { this(Conventions.chosen); }

    public DecimalFormatSymbols(Locale locale) {
        grouping = Conventions.groupingSeparator(locale);
        decimal = Conventions.decimalSeparator(locale);
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }

    public char getGroupingSeparator() { return grouping; }
    public void setGroupingSeparator(char grouping) { this.grouping = grouping; }
    public char getDecimalSeparator() { return decimal; }
    public void setDecimalSeparator(char decimal) { this.decimal = decimal; }
}
