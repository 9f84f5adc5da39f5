import java.math.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;

public class NumberFormats {
    public static void main(String[] args) throws Exception {
        for (String pattern : new String[] {"0.00", "#.##", "#.00", ".##", "#,##0.0", "0000000000", "#", "0.0%", "¥#,###", "0.00E0",
            "##0.#E00", "#,##0;(#)", "'#'0 元"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            show(pattern, format.format(0), format.format(0.125), format.format(0.135), format.format(-0.001), format.format(2.5),
                format.format(-1234567.891), format.format(42L), format.format(1.1f), format.format(new BigDecimal("2.345")));
        }
        NumberFormat percent = NumberFormat.getPercentInstance();
        percent.setMinimumFractionDigits(1);
        percent.setRoundingMode(RoundingMode.DOWN);
        show(percent.format(0.6789), NumberFormat.getInstance().format(1234.56789),
            NumberFormat.getInstance(Locale.GERMANY).format(1234.5), NumberFormat.getIntegerInstance().format(2.5));
        show(NumberFormat.getCurrencyInstance(Locale.US).format(-1234.5), NumberFormat.getCurrencyInstance(Locale.CHINA).format(3),
            NumberFormat.getInstance().parse("1,234.5x"), NumberFormat.getInstance().parse("-12"));
        attempt(() -> NumberFormat.getInstance().parse("x"));
        attempt(() -> percent.format("text"));
        show(MessageFormat.format("{0} has {1} nodes, {2} {3}", "/a", 12345, null),
            MessageFormat.format("it''s '{0}' {0,number,#.0} {1,number,percent}", 2, 0.5), MessageFormat.format("don't {0}", 1));
        show(MessageFormat.format("{0,choice,0#none|1#one|1<{0} locks} {1,date,yyyy}", 3, new Date(86400000)));
        attempt(() -> MessageFormat.format("{}", 1));
        attempt(() -> MessageFormat.format("{0", 1));
        show(Locale.CHINA, Locale.US.toLanguageTag(), Locale.forLanguageTag("zh-CN").equals(Locale.CHINA), Locale.US.hashCode(),
            Locale.getDefault().getLanguage());
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
