public class Discovery implements Watcher {
    private ZooKeeper zk;

    public synchronized void connect() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 30_000, this);
    }

    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getState() == Event.KeeperState.Expired) connect();
            if (event.getState() != Event.KeeperState.SyncConnected) return;
            List<String> found = new ArrayList<>();
            for (String name : zk.getChildren("/servers", true)) {
                found.add(new String(zk.getData("/servers/" + name, true, null)));
            }
            Consumer.use(found);
        } catch (Exception e) {
            e.printStackTrace();
        }
    }
}
