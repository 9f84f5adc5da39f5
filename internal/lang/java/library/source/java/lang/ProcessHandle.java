package java.lang;

/** A program knows no process but its own. */
public interface ProcessHandle extends Comparable<ProcessHandle> {
  long pid();

  static ProcessHandle current() { return CurrentProcess.HANDLE; }
}
