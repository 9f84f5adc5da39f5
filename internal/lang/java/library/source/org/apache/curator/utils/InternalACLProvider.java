package org.apache.curator.utils;

import java.util.List;
import org.apache.zookeeper.data.ACL;

public interface InternalACLProvider {
    List<ACL> getDefaultAcl();
    List<ACL> getAclForPath(String path);
}
