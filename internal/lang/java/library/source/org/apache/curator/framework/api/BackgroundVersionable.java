package org.apache.curator.framework.api;

public interface BackgroundVersionable extends BackgroundPathable<Void> {
    BackgroundPathable<Void> withVersion(int version);
}
