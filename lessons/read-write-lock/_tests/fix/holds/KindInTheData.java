public class SharedLock {
    private final ZooKeeper zk;
    private String me;

    public SharedLock(ZooKeeper zk) { this.zk = zk; }

    public void lockRead() throws Exception { lock(false); }

    public void lockWrite() throws Exception { lock(true); }

    public void unlock() throws Exception { zk.delete(me, -1); }

    private void lock(boolean write) throws Exception {
        me = zk.create("/locks/n-", new byte[write ? 1 : 0], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        for (String name : new TreeSet<>(zk.getChildren("/locks", false)).headSet(me.substring(7))) {
            while (true) {
                CountDownLatch woken = new CountDownLatch(1);
                Stat stat = zk.exists("/locks/" + name, event -> woken.countDown());
                if (stat == null || !write && stat.getDataLength() == 0) break;
                woken.await();
            }
        }
    }
}
