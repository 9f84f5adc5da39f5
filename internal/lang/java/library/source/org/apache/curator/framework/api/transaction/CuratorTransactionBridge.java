package org.apache.curator.framework.api.transaction;

public interface CuratorTransactionBridge {
    CuratorTransactionFinal and();
}
