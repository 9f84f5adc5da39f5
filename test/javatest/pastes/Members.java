private static final Logger LOG = LoggerFactory.getLogger("members");
ZooKeeper zk;
int timeout = 30_000;

public static void main(String[] args) throws Exception {
    zk = new ZooKeeper(args[0], timeout, event -> LOG.info("{}", event));
    System.out.println(zk.exists("/absent", false));
    zk.close();
}
