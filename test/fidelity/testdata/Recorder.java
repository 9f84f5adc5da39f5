import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.ZooKeeperMain;

/** The real zkCli, made to echo each command and to finish printing its events before the next. */
public class Recorder extends ZooKeeperMain {
    Recorder(String server) throws IOException, InterruptedException {
        super(new String[] {"-server", server, "-waitforconnection"});
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Recorder cli = new Recorder(args[0]);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; ) {
            System.out.println("> " + line);
            ZooKeeper before = cli.zk;
            try {
                cli.executeLine(line);
            } catch (NumberFormatException fatalInZkCli) {
                System.out.println(fatalInZkCli);
            }
            drain(before);
            drain(cli.zk);
        }
        cli.printWatches = false;
        cli.zk.close();
    }

    /** A callback runs after the events that were queued before it. */
    static void drain(ZooKeeper zk) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        zk.sync("/", (code, path, context) -> done.countDown(), null);
        done.await();
        if (!zk.getState().isAlive()) {
            zk.close(10_000); // waits for the event thread to end
        }
    }
}
