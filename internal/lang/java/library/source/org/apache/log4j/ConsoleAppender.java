package org.apache.log4j;

import java.io.PrintStream;

public class ConsoleAppender implements Appender {
    public static final String SYSTEM_OUT = "System.out", SYSTEM_ERR = "System.err";

    protected String name, target = SYSTEM_OUT;
    protected Layout layout;
    protected Priority threshold;

    public ConsoleAppender() {}
    public ConsoleAppender(Layout layout) { this(layout, SYSTEM_OUT); }

    public ConsoleAppender(Layout layout, String target) {
        this.layout = layout;
        this.target = target;
    }

    final void append(Priority level, String logger, Object message, Throwable thrown) {
        if (layout == null || threshold != null && level.value < threshold.value) return;
        PrintStream out = SYSTEM_ERR.equalsIgnoreCase(target) ? System.err : System.out;
        out.print(layout.format(level, logger, message));
        if (thrown != null) thrown.printStackTrace(out);
    }

    public String getName() { return name; }
    public void setName(String name) { this.name = name; }
    public Layout getLayout() { return layout; }
    public void setLayout(Layout layout) { this.layout = layout; }
    public void setTarget(String target) { this.target = target; }
    public void setThreshold(Priority threshold) { this.threshold = threshold; }
    public void activateOptions() {}
}
