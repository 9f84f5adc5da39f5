public class Discovery {
    public void connect() throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 30_000, null);
        while (true) {
            try {
                List<String> found = new ArrayList<>();
                for (String name : zk.getChildren("/servers", false)) {
                    found.add(new String(zk.getData("/servers/" + name, false, null)));
                }
                Consumer.use(found);
            } catch (KeeperException e) {
                System.out.println("trying again");
            }
            Thread.sleep(1000);
        }
    }
}
