package org.apache.curator.framework.api;

import java.util.List;
import org.apache.zookeeper.data.ACL;

public interface ACLPathAndBytesable<T> extends PathAndBytesable<T> {
    PathAndBytesable<T> withACL(List<ACL> aclList);
    PathAndBytesable<T> withACL(List<ACL> aclList, boolean applyToParents);
}
