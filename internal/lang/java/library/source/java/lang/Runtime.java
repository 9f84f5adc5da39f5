package java.lang;

import java.util.ArrayList;
import playground.internal.Machine;

public class Runtime {
  private static final Runtime CURRENT = new Runtime();

  /** What the process ends with if nothing calls exit. */
  static int status;
  private static boolean ending;
  private static ArrayList<Thread> hooks;

  private Runtime() {}

  public static Runtime getRuntime() { return CURRENT; }
  public int availableProcessors() { return 4; }
  public native long maxMemory();
  public long totalMemory() { return maxMemory(); }
  public native long freeMemory();
  public void gc() {}
  public native void halt(int status);

  public void exit(int status) {
    shutDown(status);
    Machine.park(this, -1); // another thread is ending the process
    Machine.stayAlive();
  }

  public void addShutdownHook(Thread hook) {
    if (ending) throw new IllegalStateException("Shutdown in progress");
    if (hook.isAlive()) throw new IllegalArgumentException("Hook already running");
    if (hooks == null) hooks = new ArrayList<Thread>();
    if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
    hooks.add(hook);
  }

  public boolean removeShutdownHook(Thread hook) {
    if (ending) throw new IllegalStateException("Shutdown in progress");
    return hooks != null && hooks.remove(hook);
  }

  /** Returns only if another thread has called it before. */
  static void shutDown(int status) {
    if (ending) return;
    ending = true;
    announce();
    try {
      if (hooks != null) runHooks();
    } finally {
      CURRENT.halt(status);
    }
  }

  private static native void announce();

  private static void runHooks() {
    for (Thread hook : hooks) hook.start();
    for (Thread hook : hooks) {
      while (hook.isAlive()) {
        try {
          hook.join();
        } catch (InterruptedException ignored) {
          // Nothing cuts the hooks short.
        }
      }
    }
  }
}
