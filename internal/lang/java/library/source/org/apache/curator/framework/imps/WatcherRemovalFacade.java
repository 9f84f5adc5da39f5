package org.apache.curator.framework.imps;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.curator.framework.WatcherRemoveCuratorFramework;

final class WatcherRemovalFacade extends CuratorFrameworkImpl implements WatcherRemoveCuratorFramework {
    private final List<NamespaceWatcher> unfired = new CopyOnWriteArrayList<>();

    WatcherRemovalFacade(CuratorFrameworkImpl parent, String namespace) { super(parent, namespace, true); }

    @Override
    void noteWatcher(NamespaceWatcher watcher, boolean set) {
        unfired.remove(watcher);
        if (set) unfired.add(watcher);
    }

    public void removeWatchers() {
        while (!unfired.isEmpty()) new WatchesBuilderImpl(this).takeBack(unfired.remove(0));
    }
}
