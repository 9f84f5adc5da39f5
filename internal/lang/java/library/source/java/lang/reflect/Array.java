package java.lang.reflect;

public final class Array {
  private Array() {}

  public static native Object newInstance(Class<?> element, int length);
  public static native int getLength(Object array);

  public static Object get(Object array, int index) {
    if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
    if (array instanceof Object[]) return ((Object[]) array)[index];
    if (array instanceof boolean[]) return ((boolean[]) array)[index];
    return boxed(array, index);
  }

  private static native Object boxed(Object array, int index);
}
