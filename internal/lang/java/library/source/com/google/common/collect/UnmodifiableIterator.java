package com.google.common.collect;

import java.util.Iterator;

public abstract class UnmodifiableIterator<E> implements Iterator<E> {
    protected UnmodifiableIterator() {}

    public final void remove() { throw new UnsupportedOperationException(); }

    static <E> UnmodifiableIterator<E> over(Iterator<E> it) {
        return new UnmodifiableIterator<E>() {
            public boolean hasNext() { return it.hasNext(); }
            public E next() { return it.next(); }
        };
    }
}
