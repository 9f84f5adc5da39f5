package org.apache.curator.framework.api;

public interface BackgroundPathable<T> extends Backgroundable<ErrorListenerPathable<T>>, Pathable<T> {}
