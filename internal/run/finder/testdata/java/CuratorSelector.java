public class CuratorSelector {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient("localhost:2181", new ExponentialBackoffRetry(1000, 3));
        client.start();
        LeaderSelector selector = new LeaderSelector(client, "/election", new LeaderSelectorListenerAdapter() {
            @Override
            public void takeLeadership(CuratorFramework client) throws Exception {
                Playground.enter("leader");
                Thread.sleep(1000);
                Playground.leave("leader");
            }
        });
        selector.start();
        System.in.read();
    }
}
