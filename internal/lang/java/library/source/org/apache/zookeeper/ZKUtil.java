package org.apache.zookeeper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.zookeeper.AsyncCallback.StringCallback;
import org.apache.zookeeper.AsyncCallback.VoidCallback;
import org.apache.zookeeper.ZooDefs.Perms;
import org.apache.zookeeper.common.PathUtils;
import org.apache.zookeeper.data.ACL;

public class ZKUtil {
    public static void deleteRecursive(ZooKeeper zk, String pathRoot) throws InterruptedException, KeeperException {
        deleteRecursive(zk, pathRoot, 1000);
    }

    public static boolean deleteRecursive(ZooKeeper zk, String pathRoot, int batchSize) throws InterruptedException, KeeperException {
        List<String> paths = leavesFirst(zk, pathRoot);
        if (batchSize <= 0) {
            for (String path : paths) zk.delete(path, -1);
            return true;
        }
        for (int done = 0; done < paths.size(); ) {
            List<Op> batch = new ArrayList<>();
            while (done < paths.size() && batch.size() < batchSize) batch.add(Op.delete(paths.get(done++), -1));
            try {
                zk.multi(batch);
            } catch (KeeperException failed) {
                return false;
            }
        }
        return true;
    }

    public static void deleteRecursive(ZooKeeper zk, String pathRoot, VoidCallback cb, Object ctx)
            throws InterruptedException, KeeperException {
        for (String path : leavesFirst(zk, pathRoot)) zk.delete(path, -1, cb, ctx);
    }

    private static List<String> leavesFirst(ZooKeeper zk, String root) throws InterruptedException, KeeperException {
        PathUtils.validatePath(root);
        List<String> paths = listSubTreeBFS(zk, root);
        Collections.reverse(paths);
        return paths;
    }

    public static List<String> listSubTreeBFS(ZooKeeper zk, String pathRoot) throws KeeperException, InterruptedException {
        List<String> paths = new ArrayList<>();
        paths.add(pathRoot);
        for (int i = 0; i < paths.size(); i++) {
            for (String name : zk.getChildren(paths.get(i), false)) paths.add(join(paths.get(i), name));
        }
        return paths;
    }

    public static void visitSubTreeDFS(ZooKeeper zk, String path, boolean watch, StringCallback cb)
            throws KeeperException, InterruptedException {
        zk.getData(path, watch, null);
        cb.processResult(0, path, null, path);
        visitBelow(zk, path, watch, cb);
    }

    private static void visitBelow(ZooKeeper zk, String path, boolean watch, StringCallback cb) throws KeeperException, InterruptedException {
        List<String> names;
        try {
            names = zk.getChildren(path, watch, null);
        } catch (KeeperException.NoNodeException deletedMeanwhile) {
            return;
        }
        Collections.sort(names);
        for (String name : names) cb.processResult(0, join(path, name), null, name);
        for (String name : names) visitBelow(zk, join(path, name), watch, cb);
    }

    private static String join(String parent, String name) { return parent.equals("/") ? "/" + name : parent + "/" + name; }

    public static String getPermString(int perms) {
        int[] bits = {Perms.CREATE, Perms.DELETE, Perms.READ, Perms.WRITE, Perms.ADMIN};
        String letters = "";
        for (int i = 0; i < bits.length; i++) {
            if ((perms & bits[i]) != 0) letters += "cdrwa".charAt(i);
        }
        return letters;
    }

    public static String aclToString(List<ACL> acls) {
        String spelled = "";
        for (ACL acl : acls) spelled += acl.getId().getScheme() + ":" + acl.getId().getId() + ":" + getPermString(acl.getPerms());
        return spelled;
    }
}
