package org.I0Itec.zkclient.exception;

public class ZkInterruptedException extends ZkException {
    /** Making one interrupts the thread again. */
    public ZkInterruptedException(InterruptedException cause) {
        super(cause);
        Thread.currentThread().interrupt();
    }
}
