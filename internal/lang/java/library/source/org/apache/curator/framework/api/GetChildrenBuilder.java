package org.apache.curator.framework.api;

import java.util.List;
import org.apache.zookeeper.data.Stat;

public interface GetChildrenBuilder extends Watchable<BackgroundPathable<List<String>>>, BackgroundPathable<List<String>> {
    WatchPathable<List<String>> storingStatIn(Stat stat);
}
