package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;

/** The machine throws objects on which no constructor has run, so every field starts at zero. */
public class Throwable implements Serializable {
  private String detailMessage;
  private Throwable cause;
  private boolean causeIsSet;
  private long[] calls;
  private StackTraceElement[] stackTrace;
  private Throwable[] suppressed;
  private boolean withoutSuppression;
  private boolean withoutTrace;

  public Throwable() { fillInStackTrace(); }

  public Throwable(String message) {
    fillInStackTrace();
    detailMessage = message;
  }

  public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
  public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause, true, true); }

  protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
    withoutSuppression = !enableSuppression;
    withoutTrace = !writableStackTrace;
    if (writableStackTrace) fillInStackTrace();
    detailMessage = message;
    this.cause = cause;
    causeIsSet = true;
  }

  public String getMessage() { return detailMessage; }
  public String getLocalizedMessage() { return getMessage(); }
  public Throwable getCause() { return cause; }

  public Throwable initCause(Throwable cause) {
    if (causeIsSet) throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
    if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
    this.cause = cause;
    causeIsSet = true;
    return this;
  }

  public String toString() {
    String message = getLocalizedMessage();
    return message == null ? getClass().getName() : getClass().getName() + ": " + message;
  }

  public Throwable fillInStackTrace() {
    if (!withoutTrace) {
      calls = capture();
      stackTrace = null;
    }
    return this;
  }

  public StackTraceElement[] getStackTrace() { return trace().clone(); }

  public void setStackTrace(StackTraceElement[] elements) {
    if (!withoutTrace) stackTrace = elements.clone();
  }

  public final void addSuppressed(Throwable exception) {
    if (exception == this) throw new IllegalArgumentException("Self-suppression not permitted", exception);
    if (exception == null) throw new NullPointerException("Cannot suppress a null exception.");
    if (!withoutSuppression) suppressed = with(getSuppressed(), exception);
  }

  public final Throwable[] getSuppressed() { return suppressed == null ? new Throwable[0] : suppressed.clone(); }

  public void printStackTrace() { printStackTrace(System.err); }
  public void printStackTrace(PrintStream out) { out.print(report()); }
  public void printStackTrace(PrintWriter out) { out.println(report().stripTrailing()); }

  private String report() {
    StringBuilder text = new StringBuilder();
    report(text, "", "", new StackTraceElement[0], new Throwable[0]);
    return text.toString();
  }

  /** Leaves out the calls that it shares with the enclosing trace. Returns those that have been reported by then. */
  private Throwable[] report(StringBuilder text, String indent, String caption, StackTraceElement[] enclosing, Throwable[] seen) {
    for (Throwable earlier : seen) {
      if (earlier == this) {
        text.append(indent + caption + "[CIRCULAR REFERENCE: " + this + "]\n");
        return seen;
      }
    }
    seen = with(seen, this);
    StackTraceElement[] own = trace();
    int shared = 0;
    while (shared < own.length && shared < enclosing.length
        && own[own.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared])) shared++;
    text.append(indent + caption + this + "\n");
    for (int i = 0; i < own.length - shared; i++) text.append(indent + "\tat " + own[i] + "\n");
    if (shared > 0) text.append(indent + "\t... " + shared + " more\n");
    for (Throwable other : getSuppressed()) seen = other.report(text, indent + "\t", "Suppressed: ", own, seen);
    Throwable next = getCause();
    return next == null ? seen : next.report(text, indent, "Caused by: ", own, seen);
  }

  private static Throwable[] with(Throwable[] list, Throwable last) {
    Throwable[] longer = new Throwable[list.length + 1];
    System.arraycopy(list, 0, longer, 0, list.length);
    longer[list.length] = last;
    return longer;
  }

  private StackTraceElement[] trace() { return stackTrace != null ? stackTrace : elements(calls); }

  private native long[] capture();
  static native StackTraceElement[] elements(long[] calls);
}
