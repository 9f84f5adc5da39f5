package java.util.concurrent.locks;

import playground.internal.Machine;

public class LockSupport {
  private LockSupport() {}

  public static void park() { Machine.park(null, -1); }
  public static void park(Object blocker) { Machine.park(blocker, -1); }
  public static void parkNanos(long nanos) { parkNanos(null, nanos); }

  public static void parkNanos(Object blocker, long nanos) {
    if (nanos > 0) Machine.park(blocker, nanos);
  }

  public static void parkUntil(long deadline) { parkUntil(null, deadline); }

  public static void parkUntil(Object blocker, long deadline) {
    long now = System.currentTimeMillis();
    Machine.park(blocker, deadline <= now ? 0 : Math.min(deadline - now, Long.MAX_VALUE / 1000000) * 1000000);
  }

  public static native void unpark(Thread thread);
  public static native Object getBlocker(Thread thread);
}
