public class Election {
    public Election(ZooKeeper zk) {
    }

    public void awaitLeadership() throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(Playground.hosts(), new ExponentialBackoffRetry(1000, 3));
        client.start();
        LeaderLatch latch = new LeaderLatch(client, "/path/to/election");
        latch.start();
        latch.await();
    }
}
