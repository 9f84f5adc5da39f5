package org.apache.curator.framework.api;

import java.util.List;
import org.apache.zookeeper.data.ACL;

public interface ACLable<T> {
    T withACL(List<ACL> aclList);
}
