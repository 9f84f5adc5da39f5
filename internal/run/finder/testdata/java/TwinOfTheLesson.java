/** The corrected recipe of the lesson sequential-lock, call for call. */
public class TwinOfTheLesson {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper("localhost:2181", 10000, null);
        String me = zk.create("/locks/orderIdLock", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        while (true) {
            List<String> queue = zk.getChildren("/locks", false);
            Collections.sort(queue);
            int place = queue.indexOf(me.substring("/locks/".length()));
            if (place == 0) break;
            CountDownLatch woken = new CountDownLatch(1);
            try {
                zk.getData("/locks/" + queue.get(place - 1), event -> woken.countDown(), null);
                woken.await();
            } catch (KeeperException.NoNodeException goneAlready) {
                // Look again.
            }
        }
        Playground.enter("order id");
        Playground.leave("order id");
        zk.delete(me, -1);
    }
}
