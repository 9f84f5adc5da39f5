package java.lang;

import java.lang.management.ManagementFactory;

final class CurrentProcess implements ProcessHandle {
  static final ProcessHandle HANDLE = new CurrentProcess();

  public long pid() { return ManagementFactory.getRuntimeMXBean().getPid(); }
  public int compareTo(ProcessHandle other) { return Long.compare(pid(), other.pid()); }
  public String toString() { return Long.toString(pid()); }
}
