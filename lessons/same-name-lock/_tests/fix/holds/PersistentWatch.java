public class NameLock {
    final ZooKeeper zk;
    public NameLock(ZooKeeper zk) { this.zk = zk; }
    public void runLocked(Runnable work) throws Exception {
        Semaphore s = new Semaphore(0);
        zk.addWatch("/locks/x", e -> s.release(), AddWatchMode.PERSISTENT);
        while (true) try { zk.create("/locks/x", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL); break; }
              catch (KeeperException.NodeExistsException e) { s.acquire(); }
        try { work.run(); } finally { zk.delete("/locks/x", -1); }
    }
}
