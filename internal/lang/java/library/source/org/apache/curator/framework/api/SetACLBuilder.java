package org.apache.curator.framework.api;

import org.apache.zookeeper.data.Stat;

public interface SetACLBuilder extends ACLable<BackgroundPathable<Stat>> {
    ACLable<BackgroundPathable<Stat>> withVersion(int version);
}
