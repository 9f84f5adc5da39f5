package org.apache.curator.framework.api.transaction;

public interface TransactionOp {
    TransactionCreateBuilder<CuratorOp> create();
    TransactionDeleteBuilder<CuratorOp> delete();
    TransactionSetDataBuilder<CuratorOp> setData();
    TransactionCheckBuilder<CuratorOp> check();
}
