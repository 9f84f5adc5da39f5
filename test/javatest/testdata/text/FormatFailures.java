import java.util.concurrent.*;

public class FormatFailures {
    public static void main(String[] args) throws Exception {
        for (String format : new String[] {"%", "100%", "%q", "% ", "%d", "%s %s", "%3$s", "%<s", "%-s", "%05s", "%#s", "%.2d", "%0d",
            "%--5s", "%+ d", "%-05d", "%,x", "%f", "%c", "%5n", "%.f", "%tY", "%ti", "%D", "%0$s", "%.1c"}) {
            attempt(() -> String.format(format, "text"));
        }
        attempt(() -> String.format("%d", 1.5));
        attempt(() -> String.format("%.2f", 1));
        attempt(() -> String.format("%+x", 1));
        attempt(() -> String.format("%c", -1));
        attempt(() -> System.out.printf("printed first %d", "x"));
        attempt(() -> System.out.printf("never printed %q", "x"));
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
