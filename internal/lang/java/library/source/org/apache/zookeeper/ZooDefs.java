package org.apache.zookeeper;

import java.util.ArrayList;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Id;

public class ZooDefs {
    public static final String CONFIG_NODE = "/zookeeper/config";
    public static final String ZOOKEEPER_NODE_SUBTREE = "/zookeeper/";

    public interface OpCode {
        int notification = 0, create = 1, delete = 2, exists = 3, getData = 4, setData = 5, getACL = 6, setACL = 7,
            getChildren = 8, sync = 9, ping = 11, getChildren2 = 12, check = 13, multi = 14, create2 = 15, reconfig = 16,
            checkWatches = 17, removeWatches = 18, createContainer = 19, deleteContainer = 20, createTTL = 21, multiRead = 22,
            auth = 100, setWatches = 101, sasl = 102, getEphemerals = 103, getAllChildrenNumber = 104, setWatches2 = 105,
            addWatch = 106, whoAmI = 107, createSession = -10, closeSession = -11, error = -1;
    }

    public interface Perms {
        int READ = 1, WRITE = 2, CREATE = 4, DELETE = 8, ADMIN = 16, ALL = 31;
    }

    public interface Ids {
        Id ANYONE_ID_UNSAFE = new Id("world", "anyone");
        Id AUTH_IDS = new Id("auth", "");
        ArrayList<ACL> OPEN_ACL_UNSAFE = only(Perms.ALL, ANYONE_ID_UNSAFE);
        ArrayList<ACL> CREATOR_ALL_ACL = only(Perms.ALL, AUTH_IDS);
        ArrayList<ACL> READ_ACL_UNSAFE = only(Perms.READ, ANYONE_ID_UNSAFE);
    }

    public interface AddWatchModes {
        int persistent = 0, persistentRecursive = 1;
    }

    private static ArrayList<ACL> only(int perms, Id id) {
        ArrayList<ACL> acl = new ArrayList<>(1);
        acl.add(new ACL(perms, id));
        return acl;
    }
}
