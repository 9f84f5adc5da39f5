import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.shared.*;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.RetryOneTime;

public class Counts {
    static CuratorFramework open(String address) throws InterruptedException {
        CuratorFramework client = CuratorFrameworkFactory.newClient(address, new RetryOneTime(100));
        CountDownLatch told = new CountDownLatch(1); // or a count might hear of the connection too
        client.getConnectionStateListenable().addListener((c, state) -> told.countDown());
        client.start();
        told.await();
        Thread.sleep(200);
        return client;
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework a = open(args[0]), b = open(args[0]);
        BlockingQueue<Integer> heard = new LinkedBlockingQueue<>();
        SharedCount count = new SharedCount(a, "/app/count", 3), late = new SharedCount(b, "/app/count", 99);
        count.addListener(new SharedCountListener() {
            public void countHasChanged(SharedCountReader reader, int now) { heard.add(now); }
            public void stateChanged(CuratorFramework client, ConnectionState state) {}
        });
        count.start();
        late.start();
        System.out.println(late.getCount());
        late.close();

        VersionedValue<Integer> first = count.getVersionedValue();
        System.out.println(count.trySetCount(first, 4) + " " + heard.take() + " " + count.trySetCount(first, 5));
        b.setData().forPath("/app/count", new byte[] {0, 0, 1, 0});
        System.out.println(heard.take() + " " + count.getVersionedValue().getVersion());
        count.setCount(-1);
        System.out.println(heard.take() + " " + late.getCount());
        try {
            late.setCount(1);
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        count.close();
        a.close();
        b.close();
    }
}
