package org.apache.curator.framework.api;

import java.util.List;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

public interface GetACLBuilder extends BackgroundPathable<List<ACL>> {
    Pathable<List<ACL>> storingStatIn(Stat stat);
}
