import java.util.concurrent.CountDownLatch;
import org.I0Itec.zkclient.IZkDataListener;
import org.I0Itec.zkclient.ZkClient;
import org.I0Itec.zkclient.exception.ZkNodeExistsException;

/** One node for all, on ZkClient. It tries again by calling itself. */
public class ListeningLock {
    private static final String NODE = "/locks/only";
    private final ZkClient client = new ZkClient("localhost:2181");

    public void lock() throws InterruptedException {
        try {
            client.createEphemeral(NODE);
            return;
        } catch (ZkNodeExistsException taken) {
            awaitRelease();
        }
        lock();
    }

    private void awaitRelease() throws InterruptedException {
        CountDownLatch gone = new CountDownLatch(1);
        IZkDataListener listener = new IZkDataListener() {
            public void handleDataChange(String path, Object data) {}
            public void handleDataDeleted(String path) { gone.countDown(); }
        };
        client.subscribeDataChanges(NODE, listener);
        if (client.exists(NODE)) gone.await();
        client.unsubscribeDataChanges(NODE, listener);
    }

    public void unlock() { client.delete(NODE); }
}
