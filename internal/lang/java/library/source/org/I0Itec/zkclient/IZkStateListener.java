package org.I0Itec.zkclient;

import org.apache.zookeeper.Watcher;

public interface IZkStateListener {
    void handleStateChanged(Watcher.Event.KeeperState state) throws Exception;
    void handleNewSession() throws Exception;

    /** Early releases lack this, and so do the programs written for them. */
    default void handleSessionEstablishmentError(Throwable error) throws Exception {}
}
