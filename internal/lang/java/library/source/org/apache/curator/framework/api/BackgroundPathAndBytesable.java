package org.apache.curator.framework.api;

public interface BackgroundPathAndBytesable<T> extends Backgroundable<ErrorListenerPathAndBytesable<T>>, PathAndBytesable<T> {}
