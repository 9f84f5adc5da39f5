import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.*;
import java.util.concurrent.*;
import org.apache.zookeeper.*;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.Watcher.Event.*;
import org.apache.zookeeper.client.HostProvider;

/** One run of a twin, on a node of its own. Its outcome is what it noted, and that node's version at the end. */
class Trial {
    interface Work { void run() throws Exception; }

    /** Long enough that a busy machine brings no fault of its own. */
    static final int LONG_SESSION = 60_000;

    static int port;
    /** Sessions that no fault befalls. */
    static ZooKeeper steady, other;

    final String x;
    ZooKeeper zk;
    volatile Relay relay;
    private final List<String> notes = new ArrayList<>();
    private final Semaphore attempts = new Semaphore(1);

    Trial() throws Exception {
        x = create(steady, "/" + UUID.randomUUID(), CreateMode.PERSISTENT);
    }

    static String create(ZooKeeper zk, String path, CreateMode mode) throws Exception {
        return zk.create(path, null, ZooDefs.Ids.OPEN_ACL_UNSAFE, mode);
    }

    static ZooKeeper plainSession() throws IOException {
        return new ZooKeeper("127.0.0.1:" + port, LONG_SESSION, event -> {});
    }

    void connectDirectly(int timeout) throws Exception {
        zk = new ZooKeeper("127.0.0.1:" + port, timeout, this::hear);
        await("SyncConnected", 1);
    }

    void connect() throws Exception {
        relay = new Relay(port);
        zk = new ZooKeeper("127.0.0.1:" + relay.address().getPort(), LONG_SESSION, this::hear);
        await("SyncConnected", 1);
    }

    /** Where the client would sleep before an attempt to reconnect, this one waits for retry. */
    void connectStalled(int timeout) throws Exception {
        relay = new Relay(port);
        zk = new ZooKeeper("127.0.0.1", timeout, this::hear, false, new HostProvider() {
            public int size() { return 1; }
            public void onConnected() {}
            public boolean updateServerList(Collection<InetSocketAddress> all, InetSocketAddress current) { return false; }
            public InetSocketAddress next(long sleep) {
                attempts.acquireUninterruptibly();
                return relay.address();
            }
        });
        await("SyncConnected", 1);
    }

    void retry() {
        attempts.release();
    }

    void keepTrying() {
        attempts.release(1000);
    }

    /** Ends the session behind the client's back. */
    void expire() throws Exception {
        synchronized (relay) { // a new connection waits, or the client might take its session back
            takeSession().close();
        }
    }

    ZooKeeper takeSession() throws Exception {
        var thief = new ZooKeeper("127.0.0.1:" + port, zk.getSessionTimeout(), event -> {}, zk.getSessionId(), zk.getSessionPasswd());
        thief.exists("/", false);
        return thief;
    }

    synchronized void note(Object what) {
        notes.add(what.toString());
        notifyAll();
    }

    synchronized void noteState() {
        note(zk.getState());
    }

    void hear(WatchedEvent event) {
        note(event.getType() == EventType.None ? event.getState() : event.getType());
    }

    synchronized void await(String note, int times) throws InterruptedException {
        while (Collections.frequency(notes, note) < times) wait();
    }

    static Code attempt(Work call) throws Exception {
        try {
            call.run();
            return Code.OK;
        } catch (KeeperException e) {
            return e.code();
        }
    }

    static String nameOf(Code code) {
        return code == Code.OK ? "OK" : KeeperException.create(code).getClass().getSimpleName().replace("Exception", "");
    }

    void write() throws Exception {
        note("write " + nameOf(attempt(() -> zk.setData(x, null, -1))));
    }

    void writeAsync() {
        zk.setData(x, null, -1, (code, path, context, stat) -> note("callback " + nameOf(Code.get(code))), null);
    }

    /** Returns once the session is connected or over, and its event thread has caught up. */
    void settle() throws Exception {
        Code code;
        do {
            var answer = new CompletableFuture<Code>();
            zk.exists("/", false, (rc, path, context, stat) -> answer.complete(Code.get(rc)), null);
            code = answer.get();
        } while (code == Code.CONNECTIONLOSS);
        if (code == Code.SESSIONEXPIRED) await("Expired", 1);
    }

    String finish() throws Exception {
        String outcome;
        synchronized (this) {
            outcome = String.join(", ", notes);
        }
        outcome += "; version " + steady.exists(x, false).getVersion();
        if (zk != null && zk != steady) {
            keepTrying();
            zk.close();
        }
        if (relay != null) relay.close();
        return outcome;
    }

    static Future<?> background(Work work) {
        var task = new FutureTask<>(() -> {
            work.run();
            return null;
        });
        new Thread(task).start();
        return task;
    }
}
