package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
  private String module;
  private final String declaringClass;
  private final String method;
  private final String file;
  private final int line;

  public StackTraceElement(String declaringClass, String method, String file, int line) {
    this.declaringClass = Objects.requireNonNull(declaringClass, "Declaring class is null");
    this.method = Objects.requireNonNull(method, "Method name is null");
    this.file = file;
    this.line = line;
  }

  public String getModuleName() { return module; }
  public String getClassName() { return declaringClass; }
  public String getMethodName() { return method; }
  public String getFileName() { return file; }
  public int getLineNumber() { return line; }
  public boolean isNativeMethod() { return line == -2; }

  public String toString() {
    String place = line == -2 ? "Native Method" : file == null ? "Unknown Source" : line < 0 ? file : file + ":" + line;
    return (module == null ? "" : module + "/") + declaringClass + "." + method + "(" + place + ")";
  }

  public boolean equals(Object other) { return other instanceof StackTraceElement && toString().equals(other.toString()); }
  public int hashCode() { return toString().hashCode(); }
}
