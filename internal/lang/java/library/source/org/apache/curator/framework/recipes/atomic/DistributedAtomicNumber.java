package org.apache.curator.framework.recipes.atomic;

public interface DistributedAtomicNumber<T> {
    AtomicValue<T> get() throws Exception;
    AtomicValue<T> compareAndSet(T expectedValue, T newValue) throws Exception;
    AtomicValue<T> trySet(T newValue) throws Exception;
    boolean initialize(T value) throws Exception;
    void forceSet(T newValue) throws Exception;
    AtomicValue<T> increment() throws Exception;
    AtomicValue<T> decrement() throws Exception;
    AtomicValue<T> add(T delta) throws Exception;
    AtomicValue<T> subtract(T delta) throws Exception;
}
