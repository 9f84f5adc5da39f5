package org.apache.curator.framework.api.transaction;

public interface CuratorTransaction {
    TransactionCreateBuilder<CuratorTransactionBridge> create();
    TransactionDeleteBuilder<CuratorTransactionBridge> delete();
    TransactionSetDataBuilder<CuratorTransactionBridge> setData();
    TransactionCheckBuilder<CuratorTransactionBridge> check();
}
