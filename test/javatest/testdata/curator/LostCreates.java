import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryNTimes;

public class LostCreates {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new RetryNTimes(5, 10));
        client.start();
        for (String path : List.of("/lose-reply", "/lose-request")) {
            client.create().forPath(path);
            InterProcessMutex lock = new InterProcessMutex(client, path);
            lock.acquire();
            System.out.println(lock.getParticipantNodes().size());
            lock.release();
        }
        client.close();
    }
}
