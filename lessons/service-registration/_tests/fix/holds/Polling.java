public class Registration {
    private final String address;

    public Registration(String address) {
        this.address = address;
    }

    public void connect() throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 30_000, null);
        while (true) {
            try {
                if (zk.getEphemerals("/servers").isEmpty()) {
                    zk.create("/servers/shop-", address.getBytes(), ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
                }
            } catch (KeeperException.SessionExpiredException e) {
                zk = new ZooKeeper(Playground.hosts(), 30_000, null);
            } catch (KeeperException.ConnectionLossException e) {
                System.out.println("trying again");
            }
            Thread.sleep(1000);
        }
    }
}
