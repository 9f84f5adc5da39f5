package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import playground.internal.Machine;

public abstract class ClassLoader {
  private static final ClassLoader SYSTEM = new ClassLoader() {};

  protected ClassLoader() {}

  public static ClassLoader getSystemClassLoader() { return SYSTEM; }
  public static InputStream getSystemResourceAsStream(String name) { return SYSTEM.getResourceAsStream(name); }

  public InputStream getResourceAsStream(String name) {
    byte[] data = Machine.resource(name);
    return data == null ? null : new ByteArrayInputStream(data);
  }
}
