package org.apache.zookeeper;

import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper.States;
import org.slf4j.LoggerFactory;
import playground.internal.ConnectString;

/** Java's end of a handle. Its queues, watches and connections are the Go side's. */
public class ClientCnxn {
    /** The Go side's number for the callback of a call that nobody waits for. */
    private static final int UNHEARD = -2;

    final String chroot;
    private final String server;
    private final int handle;
    private final EventThread eventThread;
    private final long givenId;
    private final byte[] givenPassword;
    /** The Go side's counts for toString, which are no part of a state. */
    private Object traffic;

    ClientCnxn(ConnectString to, int timeout, Watcher watcher, long sessionId, byte[] password, boolean readOnly) {
        chroot = to.chroot;
        server = to.first == null ? "localhost/127.0.0.1:2181" : to.first.host + "/127.0.0.1:" + to.first.port;
        givenId = sessionId;
        givenPassword = password;
        String threadName = Thread.currentThread().getName().replace("-EventThread", "") + "-EventThread";
        eventThread = new EventThread(threadName);
        handle = eventThread.handle = Listeners.defaults.length;
        open(Listeners.setDefault(handle, watcher), timeout, readOnly, sessionId, password);
        eventThread.start();
    }

    private static native void open(int watcher, int timeout, boolean readOnly, long sessionId, byte[] password);
    private static native void register(int handle, int watcher);
    private static native boolean isAlive(int handle);
    private static native String state(int handle);
    private static native long sessionId(int handle);
    private static native int timeout(int handle);
    private static native byte[] password(long sessionId);
    private native String traffic();
    /** Returns once the packet has its reply or, with a callback or after an interrupt, once it is queued. */
    private native void call(Packet packet, int watcher, int callback);
    /** Waits for the event thread's next task: a Notice, or a Packet with its reply. */
    private native Object awaitTask();
    private static native void threw(Throwable thrown);

    public static boolean isInEventThread() { return Thread.currentThread() instanceof EventThread; }

    boolean isAlive() { return isAlive(handle); }
    States getState() { return States.valueOf(state(handle)); }
    Watcher getDefaultWatcher() { return Listeners.watcher(Listeners.defaults[handle]); }
    void setDefaultWatcher(Watcher watcher) { register(handle, Listeners.setDefault(handle, watcher)); }
    public int getSessionTimeout() { return timeout(handle); }
    public long getSessionId() { return sessionId(handle) == 0 ? givenId : sessionId(handle); }
    public byte[] getSessionPasswd() { return sessionId(handle) == 0 ? givenPassword : password(sessionId(handle)); }

    String serverPath(String path) { return chroot == null ? path : path.length() == 1 ? chroot : chroot + path; }

    private String clientPath(String path) {
        if (chroot == null || path == null || !path.startsWith(chroot)) return path;
        return path.length() == chroot.length() ? "/" : path.substring(chroot.length());
    }

    /** Makes a call and waits for its reply, whatever that is. */
    void exchange(Packet packet) {
        call(packet, Listeners.number(packet.watcher, handle, packet.path), 0);
    }

    /** An interrupt ends only the waiting: the request is carried out all the same. A dead handle answers with no wait. */
    Packet submit(Packet packet) throws InterruptedException {
        boolean waits = isAlive();
        if (waits && Thread.interrupted()) {
            call(packet, Listeners.number(packet.watcher, handle, packet.path), UNHEARD);
            throw new InterruptedException();
        }
        call(packet, Listeners.number(packet.watcher, handle, packet.path), 0);
        if (waits && Thread.interrupted()) throw new InterruptedException();
        return packet;
    }

    void queue(Packet packet, AsyncCallback cb, Object ctx) {
        packet.cb = cb;
        packet.ctx = ctx;
        packet.wantsStat = packet.stat != null;
        call(packet, Listeners.number(packet.watcher, handle, packet.path), Listeners.add(packet));
    }

    /** Time passes only once no thread can move, so an event thread that is not busy after a sleep has nothing left. */
    boolean awaitEventThread(int millis) throws InterruptedException {
        long waited = 0;
        do {
            long nap = millis == 0 ? waited + 1 : Math.min(waited + 1, millis - waited);
            Thread.sleep(nap);
            waited += nap;
        } while (eventThread.busy && (millis == 0 || waited < millis));
        return !eventThread.busy;
    }

    @Override
    public String toString() {
        boolean connected = getState().isConnected();
        return "sessionid:0x" + Long.toHexString(getSessionId()) + " local:" + (connected ? "/127.0.0.1:" + (50000 + handle) : null)
            + " remoteserver:" + (connected ? server : null) + " " + traffic();
    }

    /** An event for one watcher, as the Go side makes it. */
    static final class Notice {
        Watcher watcher;
        int type, state;
        String path;
    }

    class EventThread extends Thread {
        int handle;
        boolean busy;

        EventThread(String name) {
            super(name);
            setDaemon(true);
        }

        @Override
        public void run() {
            // An interrupt that is still set when ZooKeeper's thread looks for its next event ends it, and nothing is called again.
            while (!Thread.interrupted()) {
                Object task = awaitTask();
                if (Thread.interrupted()) break;
                busy = true;
                processEvent(task);
                busy = false;
            }
            LoggerFactory.getLogger(ClientCnxn.class).error("Event thread exiting due to interruption", new InterruptedException());
            while (true) awaitTask();
        }

        private void processEvent(Object task) {
            try {
                if (task instanceof Notice notice) {
                    notice.watcher.process(new WatchedEvent(EventType.fromInt(notice.type), KeeperState.fromInt(notice.state), clientPath(notice.path)));
                } else {
                    ((Packet) task).callBack(chroot);
                }
            } catch (Throwable thrown) {
                threw(thrown);
                LoggerFactory.getLogger(ClientCnxn.class).error(task instanceof Notice ? "Error while calling watcher." : "Unexpected throwable", thrown);
            }
        }
    }
}
