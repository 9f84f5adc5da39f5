package org.apache.curator.framework.api;

public interface BackgroundPathableQuietlyable<T> extends BackgroundPathable<T> {
    BackgroundPathable<T> quietly();
}
