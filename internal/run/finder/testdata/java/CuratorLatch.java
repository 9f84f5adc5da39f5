public class CuratorLatch {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient("localhost:2181", new ExponentialBackoffRetry(1000, 3));
        client.start();
        LeaderLatch latch = new LeaderLatch(client, "/election");
        latch.start();
        latch.await();
        Playground.enter("leader");
        System.out.println("I lead");
        Playground.leave("leader");
        latch.close();
        client.close();
    }
}
