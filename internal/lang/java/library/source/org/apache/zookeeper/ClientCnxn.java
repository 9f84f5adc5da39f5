package org.apache.zookeeper;

import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper.States;
import org.slf4j.LoggerFactory;
import playground.internal.ConnectString;

/** Java's end of a handle. Its queues, watches and connections are the Go side's. */
public class ClientCnxn {
    final String chroot;
    private final String server;
    private final int handle;
    private final EventThread eventThread;
    private final long givenId;
    private final byte[] givenPassword;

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
    private static native String traffic(int handle);
    /** Returns once the call has its reply or, with a callback, once it is queued. No interrupt ends it. */
    private static native void call(int handle, Packet packet, int watcher, int callback);
    /** Waits for the event thread's next task, and returns its number in Listeners. */
    private static native int awaitTask(int handle);
    // These read what the thread has just been woken with.
    private static native void receive(Packet packet);
    private static native int eventType();
    private static native int eventState();
    private static native String eventPath();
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
        call(handle, packet, Listeners.number(packet.watcher, handle, packet.path), 0);
        receive(packet);
    }

    /** An interrupt ends only the waiting: the request is carried out all the same. A dead handle answers with no wait. */
    Packet submit(Packet packet) throws InterruptedException {
        boolean waits = isAlive();
        call(handle, packet, Listeners.number(packet.watcher, handle, packet.path), 0);
        if (waits && Thread.interrupted()) throw new InterruptedException();
        receive(packet);
        return packet;
    }

    void queue(Packet packet, AsyncCallback cb, Object ctx) {
        packet.cb = cb;
        packet.ctx = ctx;
        call(handle, packet, Listeners.number(packet.watcher, handle, packet.path), Listeners.add(packet));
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
            + " remoteserver:" + (connected ? server : null) + " " + traffic(handle);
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
                int number = awaitTask(handle);
                if (Thread.interrupted()) break;
                busy = true;
                processEvent(number);
                busy = false;
            }
            LoggerFactory.getLogger(ClientCnxn.class).error("Event thread exiting due to interruption", new InterruptedException());
            while (true) awaitTask(handle);
        }

        private void processEvent(int number) {
            Watcher watcher = Listeners.watcher(number);
            try {
                if (watcher != null) {
                    watcher.process(new WatchedEvent(EventType.fromInt(eventType()), KeeperState.fromInt(eventState()), clientPath(eventPath())));
                    return;
                }
                Packet packet = (Packet) Listeners.table[number];
                boolean withStat = packet.stat != null;
                receive(packet);
                if (packet.cb != null) packet.callBack(chroot, withStat);
            } catch (Throwable thrown) {
                threw(thrown);
                LoggerFactory.getLogger(ClientCnxn.class).error(watcher != null ? "Error while calling watcher." : "Unexpected throwable", thrown);
            }
        }
    }
}
