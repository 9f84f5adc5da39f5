public class Election {
    public Election(ZooKeeper zk) {}

    public void awaitLeadership() {}
}
