// Nothing is deleted, so no count can go down.
public class Barrier {
    private final ZooKeeper zk;
    private final String name;
    private final int size;

    public Barrier(ZooKeeper zk, String name, int size) { this.zk = zk; this.name = name; this.size = size; }

    public void enter() throws Exception { meet("in-"); }

    public void leave() throws Exception { meet("out-"); }

    private void meet(String prefix) throws Exception {
        zk.create("/job/workers/" + prefix + name, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        while (true) {
            CountDownLatch changed = new CountDownLatch(1);
            if (zk.getChildren("/job/workers", event -> changed.countDown()).stream().filter(n -> n.startsWith(prefix)).count() >= size) return;
            changed.await();
        }
    }
}
