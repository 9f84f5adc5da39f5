import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.client.ConnectStringParser;
import org.apache.zookeeper.client.StaticHostProvider;
import org.apache.zookeeper.client.ZKClientConfig;

public class Constructors {
    static void use(ZooKeeper zk) throws Exception {
        System.out.println(zk.exists("/nothing", false) + " " + zk.getState() + " " + zk.getSessionTimeout() + " "
            + zk.getClientConfig().getProperty("colour", "none") + " " + zk.getSessionPasswd().length);
        zk.close();
    }

    public static void main(String[] args) throws Exception {
        ZKClientConfig config = new ZKClientConfig();
        System.out.println(config.isSaslClientEnabled() + " " + config.getLong(ZKClientConfig.ZOOKEEPER_REQUEST_TIMEOUT, 7));
        config.setProperty(ZKClientConfig.ENABLE_CLIENT_SASL_KEY, "false");
        config.setProperty("colour", "red");
        config.setProperty("size", " 0x10 ");
        System.out.println(config.isSaslClientEnabled() + " " + config.getInt("size", 0) + " " + config.getBoolean("colour"));

        use(new ZooKeeper(args[0], 8000, null, config));
        use(new ZooKeeper(" ," + args[0], 9000, null, true));
        use(new ZooKeeper(args[0], 10000, null, false, config));
        use(new ZooKeeper(args[0], 11000, null, false, new StaticHostProvider(new ConnectStringParser(args[0]).getServerAddresses())));
        use(new ZooKeeper(args[0], 12000, null, 0, new byte[16]));
    }
}
