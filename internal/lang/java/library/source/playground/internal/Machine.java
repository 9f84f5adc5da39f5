package playground.internal;

/** What the machine does for the library and a JVM has no call for. */
public final class Machine {
  private Machine() {}

  /** Ends the run. It has a result so that a caller can throw it. */
  public static native Error unsupported(String what);

  public static native void write(int stream, String text);
  public static native void write(int stream, byte[] data, int offset, int length);

  /** Blocks for ever, which is no hang. */
  public static native void stayAlive();

  /** Differs between processes. */
  public static native long seed();

  /** Says that a search has stopped the clock, so that it makes no difference how long a sleep is. */
  public static native boolean isTimeless();

  /**
   * Hides what the thread does from a search for races, up to heed or a wait. That must be no more than to see that it
   * has to wait, and to line up for being woken: having done so is then as good as not having come so far.
   */
  public static native void hush();
  public static native void heed();

  /** Says that a hushed wait would now end, which no race shows. */
  public static native void opened();

  /** Says that work is piling up for a thread. Unless that one is blocked, a search leaves out what follows. */
  public static native void outrun(Thread slow);

  /** Is null if the program has no such file. */
  public static native byte[] resource(String name);

  /** Returns the nanoseconds left, which are 0 only if the time ran out. A negative time never does. */
  public static native long park(Object blocker, long nanos);
}
