package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

public class ThreadLocal<T> {
  /** A thread's values form a list, since a thread has few. */
  static final class Entry {
    final ThreadLocal<Object> key;
    Object value;
    Entry next;

    Entry(ThreadLocal<Object> key, Object value, Entry next) {
      this.key = key;
      this.value = value;
      this.next = next;
    }

    Entry inherit() {
      Entry inherited = null;
      for (Entry entry = this; entry != null; entry = entry.next) {
        if (entry.key instanceof InheritableThreadLocal) {
          inherited = new Entry(entry.key, ((InheritableThreadLocal<Object>) entry.key).childValue(entry.value), inherited);
        }
      }
      return inherited;
    }
  }

  private Supplier<? extends T> supplier;

  public ThreadLocal() {}

  public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
    ThreadLocal<S> local = new ThreadLocal<S>();
    local.supplier = Objects.requireNonNull(supplier);
    return local;
  }

  protected T initialValue() { return supplier == null ? null : supplier.get(); }

  public T get() {
    Entry entry = find();
    if (entry != null) return (T) entry.value;
    T value = initialValue();
    store(value);
    return value;
  }

  public void set(T value) { store(value); }

  public void remove() {
    Thread thread = Thread.currentThread();
    Entry entry = find();
    if (entry != null && entry == thread.locals) thread.locals = entry.next;
    for (Entry before = thread.locals; entry != null && before != null; before = before.next) {
      if (before.next == entry) before.next = entry.next;
    }
  }

  private void store(T value) {
    Thread thread = Thread.currentThread();
    Entry entry = find();
    if (entry != null) entry.value = value;
    else thread.locals = new Entry((ThreadLocal<Object>) (Object) this, value, thread.locals);
  }

  private Entry find() {
    Entry entry = Thread.currentThread().locals;
    while (entry != null && (Object) entry.key != this) entry = entry.next;
    return entry;
  }
}
