package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import playground.internal.Console;
import playground.internal.StandardInput;

public final class System {
  public static InputStream in = new StandardInput();
  public static PrintStream out = new PrintStream(new Console(1));
  public static PrintStream err = new PrintStream(new Console(2));

  /** Null until the program changes one or asks for all. */
  private static Properties properties;

  private System() {}

  public static void setIn(InputStream stream) { in = stream; }
  public static void setOut(PrintStream stream) { out = stream; }
  public static void setErr(PrintStream stream) { err = stream; }

  public static native long currentTimeMillis();
  public static native long nanoTime();
  public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);
  public static native int identityHashCode(Object object);

  public static void exit(int status) { Runtime.getRuntime().exit(status); }
  public static void gc() {}
  public static void runFinalization() {}
  public static String lineSeparator() { return "\n"; }
  public static SecurityManager getSecurityManager() { return null; }
  public static String getenv(String name) { return getenv().get(name); }
  public static Map<String, String> getenv() { return Collections.emptyMap(); }

  public static String getProperty(String key) { return getProperty(key, null); }

  public static String getProperty(String key, String fallback) {
    check(key);
    if (properties != null) return properties.getProperty(key, fallback);
    String[] pairs = presets();
    for (int i = 0; i < pairs.length; i += 2) {
      if (pairs[i].equals(key)) return pairs[i + 1];
    }
    return fallback;
  }

  public static String setProperty(String key, String value) { return (String) getProperties().setProperty(check(key), value); }
  public static String clearProperty(String key) { return (String) getProperties().remove(check(key)); }
  public static void setProperties(Properties all) { properties = all; }

  public static Properties getProperties() {
    if (properties == null) {
      properties = new Properties();
      String[] pairs = presets();
      for (int i = 0; i < pairs.length; i += 2) properties.setProperty(pairs[i], pairs[i + 1]);
    }
    return properties;
  }

  private static String check(String key) {
    if (key == null) throw new NullPointerException("key can't be null");
    if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
    return key;
  }

  private static String[] presets() {
    return new String[] {
      "java.version", "17", "java.specification.version", "17", "java.io.tmpdir", "/tmp", "file.encoding", "UTF-8",
      "file.separator", "/", "path.separator", ":", "line.separator", "\n", "os.name", "Linux", "os.arch", "amd64",
      "user.name", "learner", "user.home", "/home/learner", "user.dir", "/home/learner", "user.language", "en",
    };
  }
}
