public class Discovery implements Watcher {
    private final Map<String, String> addresses = new HashMap<>();
    private ZooKeeper zk;

    public synchronized void connect() throws IOException {
        zk = new ZooKeeper(Playground.hosts(), 30_000, this);
    }

    public synchronized void process(WatchedEvent event) {
        try {
            if (event.getPath() != null) {
                read(event.getPath());
            } else if (event.getState() == Event.KeeperState.SyncConnected) {
                zk.addWatch("/servers", AddWatchMode.PERSISTENT_RECURSIVE);
                addresses.clear();
                for (String name : zk.getChildren("/servers", false)) read("/servers/" + name);
            } else if (event.getState() == Event.KeeperState.Expired) {
                connect();
            }
            Consumer.use(new ArrayList<>(addresses.values()));
        } catch (Exception e) {
            e.printStackTrace();
        }
    }

    private void read(String path) throws Exception {
        try {
            addresses.put(path, new String(zk.getData(path, false, null)));
        } catch (KeeperException.NoNodeException e) {
            addresses.remove(path);
        }
    }
}
