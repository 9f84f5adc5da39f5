public class CuratorSelector {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient("localhost:2181", new ExponentialBackoffRetry(1000, 3));
        client.start();
        CountDownLatch led = new CountDownLatch(1);
        LeaderSelector selector = new LeaderSelector(client, "/election", new LeaderSelectorListenerAdapter() {
            @Override
            public void takeLeadership(CuratorFramework client) throws Exception {
                Playground.enter("leader");
                Thread.sleep(1000);
                Playground.leave("leader");
                led.countDown();
            }
        });
        selector.start();
        led.await();
        selector.close();
        client.close();
    }
}
