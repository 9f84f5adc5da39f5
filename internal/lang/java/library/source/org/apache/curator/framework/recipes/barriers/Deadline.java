package org.apache.curator.framework.recipes.barriers;

import java.util.concurrent.TimeUnit;

/** When a wait ends, if it ever does. */
final class Deadline {
    private final boolean timed;
    private final long start, millis;

    Deadline(long time, TimeUnit unit) {
        timed = unit != null;
        start = timed ? System.currentTimeMillis() : 0;
        millis = timed ? unit.toMillis(time) : 0;
    }

    /** Returns false if the time was up before it began to wait. */
    boolean waitOn(Object monitor) throws InterruptedException {
        long left = timed ? millis - (System.currentTimeMillis() - start) : 0;
        if (timed && left <= 0) return false;
        monitor.wait(left);
        return true;
    }
}
