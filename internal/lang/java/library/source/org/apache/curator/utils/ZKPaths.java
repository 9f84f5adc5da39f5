package org.apache.curator.utils;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;

public class ZKPaths {
    public static final String PATH_SEPARATOR = "/";

    private ZKPaths() {}

    public static class PathAndNode {
        private final String path, node;

        public PathAndNode(String path, String node) {
            this.path = path;
            this.node = node;
        }

        public String getPath() { return path; }
        public String getNode() { return node; }

        @Override public boolean equals(Object o) { return o instanceof PathAndNode other && path.equals(other.path) && node.equals(other.node); }
        @Override public int hashCode() { return Objects.hash(node, path); }
        @Override public String toString() { return "PathAndNode [path=" + path + ", node=" + node + "]"; }
    }

    public static CreateMode getContainerCreateMode() { return CreateMode.CONTAINER; }
    public static boolean hasContainerSupport() { return true; }
    public static String fixForNamespace(String namespace, String path) { return fixForNamespace(namespace, path, false); }

    public static String fixForNamespace(String namespace, String path, boolean isSequential) {
        PathUtils.validatePath(path, isSequential);
        return namespace == null ? path : makePath(namespace, path);
    }

    public static String getNodeFromPath(String path) { return getPathAndNode(path).node; }

    public static PathAndNode getPathAndNode(String path) {
        int slash = PathUtils.validatePath(path).lastIndexOf('/');
        return new PathAndNode(path.substring(0, Math.max(slash, 1)), path.substring(slash + 1));
    }

    public static String extractSequentialSuffix(String path) { return path.substring(Math.max(path.length() - 10, 0)); }

    public static List<String> split(String path) {
        return PathUtils.validatePath(path).length() == 1 ? List.of() : List.of(path.substring(1).split("/"));
    }

    public static String makePath(String parent, String child) {
        String joined = asTail(parent) + asTail(child);
        return joined.isEmpty() ? "/" : joined;
    }

    public static String makePath(String parent, String firstChild, String... restChildren) {
        String path = makePath(parent, firstChild);
        for (int i = 0; restChildren != null && i < restChildren.length; i++) path += asTail(restChildren[i]);
        return path;
    }

    /** With a slash in front and none behind, or else empty. */
    private static String asTail(String part) {
        if (part == null || part.isEmpty()) return "";
        if (part.charAt(0) != '/') part = "/" + part;
        return part.endsWith("/") ? part.substring(0, part.length() - 1) : part;
    }

    public static void mkdirs(ZooKeeper zookeeper, String path) throws InterruptedException, KeeperException { mkdirs(zookeeper, path, true); }

    public static void mkdirs(ZooKeeper zookeeper, String path, boolean makeLastNode) throws InterruptedException, KeeperException {
        mkdirs(zookeeper, path, makeLastNode, null);
    }

    public static void mkdirs(ZooKeeper zookeeper, String path, boolean makeLastNode, InternalACLProvider aclProvider)
            throws InterruptedException, KeeperException {
        mkdirs(zookeeper, path, makeLastNode, aclProvider, false);
    }

    public static void mkdirs(ZooKeeper zookeeper, String path, boolean makeLastNode, InternalACLProvider aclProvider, boolean asContainers)
            throws InterruptedException, KeeperException {
        String levels = PathUtils.validatePath(path) + (makeLastNode ? "/" : "");
        for (int end = levels.indexOf('/', 1); end > 0; end = levels.indexOf('/', end + 1)) {
            String level = levels.substring(0, end);
            if (zookeeper.exists(level, false) != null) continue;
            List<ACL> acl = aclProvider == null ? null : aclProvider.getAclForPath(level);
            if (acl == null && aclProvider != null) acl = aclProvider.getDefaultAcl();
            try {
                zookeeper.create(level, new byte[0], acl == null ? Ids.OPEN_ACL_UNSAFE : acl, asContainers ? CreateMode.CONTAINER : CreateMode.PERSISTENT);
            } catch (KeeperException.NodeExistsException madeMeanwhile) {
                continue;
            }
        }
    }

    public static void deleteChildren(ZooKeeper zookeeper, String path, boolean deleteSelf) throws InterruptedException, KeeperException {
        while (true) {
            try {
                for (String child : zookeeper.getChildren(path, false)) deleteChildren(zookeeper, makePath(path, child), true);
                if (deleteSelf) zookeeper.delete(path, -1);
                return;
            } catch (KeeperException.NoNodeException deletedMeanwhile) {
                return;
            } catch (KeeperException.NotEmptyException grewMeanwhile) {
                continue;
            }
        }
    }

    public static List<String> getSortedChildren(ZooKeeper zookeeper, String path) throws InterruptedException, KeeperException {
        List<String> children = zookeeper.getChildren(path, false);
        Collections.sort(children);
        return children;
    }
}
