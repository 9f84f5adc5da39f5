package org.apache.curator.framework.api;

public interface RemoveWatchesLocal extends BackgroundPathableQuietlyable<Void> {
    BackgroundPathableQuietlyable<Void> locally();
}
