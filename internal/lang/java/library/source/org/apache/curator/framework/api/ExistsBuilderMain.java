package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface ExistsBuilderMain extends Watchable<BackgroundPathable<Stat>>, BackgroundPathable<Stat> {}
