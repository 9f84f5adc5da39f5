package org.apache.zookeeper;

import java.util.List;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

public interface AsyncCallback {
    interface StatCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, Stat stat);
    }

    interface AllChildrenNumberCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, int number);
    }

    interface DataCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, byte[] data, Stat stat);
    }

    interface ACLCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, List<ACL> acl, Stat stat);
    }

    interface ChildrenCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, List<String> children);
    }

    interface Children2Callback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, List<String> children, Stat stat);
    }

    interface Create2Callback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, String name, Stat stat);
    }

    interface StringCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, String name);
    }

    interface VoidCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx);
    }

    interface MultiCallback extends AsyncCallback {
        void processResult(int rc, String path, Object ctx, List<OpResult> opResults);
    }

    interface EphemeralsCallback extends AsyncCallback {
        void processResult(int rc, Object ctx, List<String> paths);
    }
}
