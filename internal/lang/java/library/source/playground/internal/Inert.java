package playground.internal;

import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.data.Stat;

/** The callback of a call that the library makes only so that the server sees it. Nothing may depend on when it is made. */
public final class Inert implements AsyncCallback.DataCallback, AsyncCallback.VoidCallback {
    public void processResult(int rc, String path, Object ctx, byte[] data, Stat stat) {}
    public void processResult(int rc, String path, Object ctx) {}
}
