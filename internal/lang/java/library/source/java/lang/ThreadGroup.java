package java.lang;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
  static final ThreadGroup MAIN = new ThreadGroup("main", new ThreadGroup("system", (ThreadGroup) null));

  private final String name;
  private final ThreadGroup parent;

  private ThreadGroup(String name, ThreadGroup parent) {
    this.name = name;
    this.parent = parent;
  }

  public ThreadGroup(String name) { this(name, Thread.currentThread().getThreadGroup()); }
  public ThreadGroup(ThreadGroup parent, String name) { this(name, parent); }

  public final String getName() { return name; }
  public final ThreadGroup getParent() { return parent; }
  public final int getMaxPriority() { return Thread.MAX_PRIORITY; }
  public String toString() { return getClass().getName() + "[name=" + name + ",maxpri=10]"; }

  public final boolean parentOf(ThreadGroup group) {
    while (group != null && group != this) group = group.parent;
    return group != null;
  }

  public int activeCount() { return enumerate(Thread.alive()); }

  public int enumerate(Thread[] into) {
    int count = 0;
    for (Thread thread : Thread.alive()) {
      if (count < into.length && parentOf(thread.getThreadGroup())) into[count++] = thread;
    }
    return count;
  }

  public final void interrupt() {
    for (Thread thread : Thread.alive()) {
      if (parentOf(thread.getThreadGroup())) thread.interrupt();
    }
  }

  public void uncaughtException(Thread thread, Throwable exception) {
    Thread.UncaughtExceptionHandler handler = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
    if (handler != null) {
      handler.uncaughtException(thread, exception);
    } else if (!(exception instanceof ThreadDeath)) {
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      exception.printStackTrace(System.err);
    }
  }
}
