import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.client.ConnectStringParser;
import org.apache.zookeeper.client.StaticHostProvider;

public class ConnectStrings {
    public static void main(String[] args) throws Exception {
        String[] refused = {
            "", " , ", "/app", "localhost:port", "localhost:70000", "localhost:-1", "localhost:2181/app/", "localhost:2181//app",
            "localhost:2181;localhost:2182x", "localhost: 2181", "[::1", "[]:2181", "[::1]2181", "[::1]:", "http://localhost:2181",
        };
        for (String connectString : refused) {
            try {
                new ZooKeeper(connectString, 1000, null).close();
                System.out.println("accepted");
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
        for (String connectString : new String[] {"a", "a:1, b:,c:3/x/y", "[::1]:5,[::2]/", "a,,b"}) {
            ConnectStringParser parser = new ConnectStringParser(connectString);
            parser.getServerAddresses().forEach(address -> System.out.print(address.getHostString() + " " + address.getPort() + ", "));
            System.out.println(parser.getChrootPath() + " " + new StaticHostProvider(parser.getServerAddresses()).size());
        }
    }
}
