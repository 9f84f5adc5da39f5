package org.apache.curator.framework.api;

public interface SyncBuilder extends BackgroundPathable<Void> {}
