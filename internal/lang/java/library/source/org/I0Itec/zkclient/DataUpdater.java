package org.I0Itec.zkclient;

public interface DataUpdater<T> {
    T update(T current);
}
