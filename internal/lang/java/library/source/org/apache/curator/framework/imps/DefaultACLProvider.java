package org.apache.curator.framework.imps;

import java.util.List;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.data.ACL;

public class DefaultACLProvider implements ACLProvider {
    public List<ACL> getDefaultAcl() { return Ids.OPEN_ACL_UNSAFE; }
    public List<ACL> getAclForPath(String path) { return Ids.OPEN_ACL_UNSAFE; }
}
