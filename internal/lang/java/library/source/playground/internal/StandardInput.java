package playground.internal;

import java.io.InputStream;

/** System.in: a terminal at which nobody ever types. */
public final class StandardInput extends InputStream {
    public int read() {
        Machine.stayAlive();
        return -1;
    }
}
