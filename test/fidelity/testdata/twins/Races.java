import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.apache.zookeeper.*;

/** Runs that can go several ways. Each has a recipe in races/. */
class Races {
    static void latchAfterWatch(Trial t) throws Exception {
        String held = Trial.create(Trial.steady, t.x + "/held", CreateMode.PERSISTENT);
        var gate = new AtomicReference<CountDownLatch>();
        var watcherRan = new CountDownLatch(1);
        Future<?> deletion = Trial.background(() -> Trial.other.delete(held, -1));
        dawdle(300);
        var stat = Trial.steady.exists(held, event -> {
            if (gate.get() != null) gate.get().countDown();
            watcherRan.countDown();
        });
        if (stat != null) {
            gate.set(new CountDownLatch(1));
            t.note("waits");
            watcherRan.await(); // after which a shut gate is shut for ever
            if (gate.get().getCount() == 0) t.note("woken");
        }
        deletion.get();
    }

    static void asyncThenTell(Trial t) throws Exception {
        t.zk = Trial.steady;
        t.writeAsync();
        t.note("reads " + Trial.other.exists(t.x, false).getVersion());
        t.settle();
    }

    static void repliesAndEvents(Trial t) throws Exception {
        t.zk = Trial.steady;
        Future<?> rival = Trial.background(() -> Trial.other.setData(t.x, null, -1));
        dawdle(300);
        t.note("reads " + t.zk.exists(t.x, t::hear).getVersion());
        t.writeAsync();
        t.write();
        rival.get();
        t.settle();
    }

    static void callsAcrossACut(Trial t) throws Exception {
        t.connect();
        across(t, () -> outage(t), () -> {
            t.write();
            t.write();
            t.write();
        });
    }

    static void pipelineAcrossACut(Trial t) throws Exception {
        t.connect();
        across(t, () -> outage(t), () -> watchAndWrite(t));
    }

    static void callsAcrossALostReply(Trial t) throws Exception {
        t.connect();
        t.relay.replies.set(Relay.Fate.LOSE);
        t.write();
        t.write();
        t.write();
        t.settle();
    }

    static void stateAcrossALostReply(Trial t) throws Exception {
        t.connect();
        t.relay.replies.set(Relay.Fate.LOSE);
        t.write();
        t.noteState();
        // A handshake is brief, so look often.
        for (int i = 0; i < 2000 && t.zk.getState().isConnected(); i++) Thread.sleep(1);
        t.noteState();
        t.settle();
    }

    static void callsAcrossAnExpiry(Trial t) throws Exception {
        t.connect();
        across(t, t::expire, () -> {
            dawdle(20_000);
            watchAndWrite(t);
        });
    }

    private static final CyclicBarrier everyone = new CyclicBarrier(Twins.atOnce, Races::pauseSoon);
    private static volatile Future<?> pause;

    /** All the trials of a batch share one pause, which is short, long or fatal by each one's timeout. */
    static void callsAcrossAPause(Trial t) throws Exception {
        t.connectDirectly(new int[] {3000, 4500, 7000, Trial.LONG_SESSION}[ThreadLocalRandom.current().nextInt(4)]);
        everyone.await();
        Future<?> thisPause = pause;
        dawdle(200_000);
        watchAndWrite(t);
        thisPause.get();
        t.settle();
    }

    private static void pauseSoon() {
        long self = ProcessHandle.current().pid();
        String script = "sleep 0.1; kill -STOP " + self + "; sleep 5; kill -CONT " + self;
        pause = Trial.background(() -> new ProcessBuilder("sh", "-c", script).start().waitFor());
    }

    private static void watchAndWrite(Trial t) throws Exception {
        t.note("watch " + Trial.nameOf(Trial.attempt(() -> t.zk.exists(t.x, true))));
        t.writeAsync();
        t.write();
    }

    private static void outage(Trial t) throws Exception {
        dawdle(3000);
        t.relay.cut();
        dawdle(3_000_000);
        t.relay.heal();
    }

    private static void across(Trial t, Trial.Work fault, Trial.Work calls) throws Exception {
        Future<?> over = Trial.background(fault);
        dawdle(1000);
        calls.run();
        over.get();
        t.settle();
    }

    private static void dawdle(int mostMicros) {
        LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(mostMicros * 1000L));
    }
}
