package org.apache.curator.framework.api;

import java.util.List;
import org.apache.zookeeper.data.ACL;

public interface ACLBackgroundPathAndBytesable<T> extends BackgroundPathAndBytesable<T> {
    BackgroundPathAndBytesable<T> withACL(List<ACL> aclList);
    BackgroundPathAndBytesable<T> withACL(List<ACL> aclList, boolean applyToParents);
}
