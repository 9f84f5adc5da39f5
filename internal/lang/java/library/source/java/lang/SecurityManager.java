package java.lang;

/** None is ever installed, but thread factories ask. */
public class SecurityManager {
  public ThreadGroup getThreadGroup() { return Thread.currentThread().getThreadGroup(); }
}
