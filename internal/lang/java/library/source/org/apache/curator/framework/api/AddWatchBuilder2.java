package org.apache.curator.framework.api;

public interface AddWatchBuilder2 extends Backgroundable<WatchableBase<Pathable<Void>>>, WatchableBase<Pathable<Void>>, Pathable<Void> {}
