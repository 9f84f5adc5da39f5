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

  /** Is null if the program has no such file. */
  public static native byte[] resource(String name);

  /** Returns the nanoseconds left, which are 0 only if the time ran out. A negative time never does. */
  public static native long park(Object blocker, long nanos);
}
