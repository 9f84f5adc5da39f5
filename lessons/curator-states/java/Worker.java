import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.RetryForever;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import playground.Playground;

/** Takes the lock, starts the job, and tells JobGuard each state. */
public class Worker implements Job {
    private final CuratorFramework client =
        CuratorFrameworkFactory.builder()
            .connectString(Playground.hosts())
            .sessionTimeoutMs(10_000).connectionTimeoutMs(10_000)
            .retryPolicy(new RetryForever(1000))
            .ensembleTracker(false).build();
    private final InterProcessMutex lock =
        new InterProcessMutex(client, "/locks/billing");
    private JobGuard guard;
    private boolean acquired;
    private boolean troubled;

    // What the picture and the checks show.
    private volatile boolean running;
    private ConnectionState heard;
    private boolean ranOn;
    private boolean dawdled;
    private boolean claimed;

    private Worker() {
    }

    public static void main(String[] args) throws Exception {
        Worker worker = new Worker();
        worker.begin();
        if (args.length > 0) {
            worker.drill();
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    private void begin() throws Exception {
        client.getCuratorListenable().addListener((source, event) -> {
            if (event.getWatchedEvent() != null && event.getWatchedEvent()
                    .getState() != KeeperState.SyncConnected) {
                trouble();
            }
        });
        client.start();
        lock.acquire();
        synchronized (this) {
            acquired = true;
        }
        JobGuard made = new JobGuard(client, lock, this);
        synchronized (this) {
            if (troubled) {
                System.exit(0);
            }
            client.getConnectionStateListenable()
                .addListener((source, state) -> stateChanged(state));
            guard = made;
            start();
        }
    }

    /** Trouble before the job has begun just ends this process. */
    private synchronized void trouble() {
        if (!acquired) {
            System.exit(0);
        }
        troubled = guard == null;
    }

    private synchronized void stateChanged(ConnectionState state) {
        if (state == ConnectionState.CONNECTED) {
            return;
        }
        System.out.println(state);
        try {
            guard.stateChanged(state);
        } catch (Exception e) {
            System.out.println("JobGuard threw " + e);
        }
        heard = state;
        ranOn |= running && !state.isConnected();
        claimed = lock.isAcquiredInThisProcess();
    }

    /** For the Fix stage: a brief outage, an expiry, another outage. */
    private void drill() throws Exception {
        long began = System.currentTimeMillis();
        stateChanged(ConnectionState.SUSPENDED);
        dawdled = System.currentTimeMillis() > began;
        stateChanged(ConnectionState.RECONNECTED);
        client.getConnectionStateListenable().addListener((source, state) -> {
            if (state == ConnectionState.RECONNECTED) {
                stateChanged(ConnectionState.SUSPENDED);
                stateChanged(ConnectionState.RECONNECTED);
            }
        });
        client.getZookeeperClient().getZooKeeper().getTestable()
            .injectSessionExpiration();
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public void stop() {
        running = false;
    }
}
