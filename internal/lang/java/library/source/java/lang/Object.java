package java.lang;

public class Object {
  public Object() {}

  public final native Class<?> getClass();
  public native int hashCode();
  public boolean equals(Object other) { return this == other; }
  public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
  protected native Object clone() throws CloneNotSupportedException;
  protected void finalize() throws Throwable {}

  public final native void notify();
  public final native void notifyAll();
  public final void wait() throws InterruptedException { Thread.waitOn(this, 0, 0); }
  public final void wait(long millis) throws InterruptedException { Thread.waitOn(this, millis, 0); }
  public final void wait(long millis, int nanos) throws InterruptedException { Thread.waitOn(this, millis, nanos); }
}
