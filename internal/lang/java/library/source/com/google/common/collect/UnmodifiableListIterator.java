package com.google.common.collect;

import java.util.ListIterator;

public abstract class UnmodifiableListIterator<E> extends UnmodifiableIterator<E> implements ListIterator<E> {
    protected UnmodifiableListIterator() {}

    public final void add(E e) { throw new UnsupportedOperationException(); }
    public final void set(E e) { throw new UnsupportedOperationException(); }
}
