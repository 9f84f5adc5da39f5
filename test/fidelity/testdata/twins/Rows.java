import java.util.concurrent.CompletableFuture;
import org.apache.zookeeper.*;

/** Runs that can go only one way. Each has a recipe and a trace in rows/. */
class Rows {
    static void asyncCallReturnsFirst(Trial t) throws Exception {
        t.connect();
        t.relay.requests.set(Relay.Fate.HOLD);
        t.writeAsync();
        t.note("reads " + Trial.steady.exists(t.x, false).getVersion());
        t.relay.requests.set(Relay.Fate.PASS);
        t.settle();
    }

    static void lostRequest(Trial t) throws Exception {
        t.connect();
        t.relay.requests.set(Relay.Fate.LOSE);
        t.writeAsync();
        t.await("SyncConnected", 2);
    }

    static void lostReply(Trial t) throws Exception {
        t.connect();
        t.relay.replies.set(Relay.Fate.LOSE);
        t.writeAsync();
        t.await("SyncConnected", 2);
    }

    static void callWaitsForAnAttempt(Trial t) throws Exception {
        disconnect(t);
        t.writeAsync();
        t.relay.heal();
        t.retry();
        t.await("callback OK", 1);
    }

    static void callFailsWithAnAttempt(Trial t) throws Exception {
        disconnect(t);
        t.noteState();
        t.writeAsync();
        t.retry();
        t.await("callback ConnectionLoss", 1);
        t.noteState();
        t.relay.heal();
        t.retry();
        t.await("SyncConnected", 2);
    }

    static void callLearnsOfExpiry(Trial t) throws Exception {
        disconnect(t);
        t.expire();
        t.writeAsync();
        t.relay.heal();
        // The event thread ends once it is idle. Held up, it takes the callback; 3.8 then has a Closed for it too.
        var over = new CompletableFuture<Void>();
        t.zk.register(event -> {
            t.hear(event);
            over.join();
        });
        t.retry();
        t.await("Expired", 1);
        awaitEndOf("SendThread");
        over.complete(null);
        awaitEndOf("EventThread");
    }

    static void silenceEndsTheConnection(Trial t) throws Exception {
        t.connectStalled(15_000);
        t.relay.replies.set(Relay.Fate.HOLD);
        t.writeAsync();
        t.await("Disconnected", 1);
        t.relay.replies.set(Relay.Fate.PASS);
        t.retry();
        t.await("SyncConnected", 2);
    }

    static void closeWithoutAConnection(Trial t) throws Exception {
        t.connect();
        String mine = Trial.create(t.zk, t.x + "/mine", CreateMode.EPHEMERAL);
        t.relay.cut();
        t.await("Disconnected", 1);
        t.zk.close();
        t.await("Closed", 1);
        t.note(Trial.steady.exists(mine, false) == null ? "gone" : "stays");
    }

    static void recursiveWatcherAndChildren(Trial t) throws Exception {
        t.connect();
        String below = Trial.create(t.zk, t.x + "/below", CreateMode.PERSISTENT);
        t.zk.addWatch(t.x, t::hear, AddWatchMode.PERSISTENT_RECURSIVE);
        t.zk.getChildren(below, event -> {});
        Trial.create(t.zk, below + "/child", CreateMode.PERSISTENT);
        t.settle();
    }

    static void equalStats(Trial t) throws Exception {
        t.zk = Trial.steady;
        var first = t.zk.exists(t.x, false);
        t.note(first.equals(t.zk.exists(t.x, false)) ? "equal" : "unequal");
        t.write();
        t.note(first.equals(t.zk.exists(t.x, false)) ? "equal" : "unequal");
    }

    /** A stand-in keeps the session, as an ensemble does while it is down. The client's port refuses meanwhile. */
    static void outageOutlastsTheTimeout(Trial t) throws Exception {
        t.connectStalled(9000);
        ZooKeeper standIn = t.takeSession();
        t.relay.close();
        t.keepTrying();
        Thread.sleep(15_000);
        t.relay = new Relay(Trial.port);
        standIn.getTestable().injectSessionExpiration(); // it goes without a word to the server
        t.settle();
    }

    private static void disconnect(Trial t) throws Exception {
        t.connectStalled(Trial.LONG_SESSION);
        t.relay.cut();
        t.await("Disconnected", 1);
    }

    /** The client names its two threads after the one that made it. */
    private static void awaitEndOf(String libraryThread) throws InterruptedException {
        String name = Thread.currentThread().getName() + "-" + libraryThread;
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith(name)) thread.join();
        }
    }
}
