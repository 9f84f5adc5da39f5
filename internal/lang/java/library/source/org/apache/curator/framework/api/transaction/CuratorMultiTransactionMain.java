package org.apache.curator.framework.api.transaction;

import java.util.List;

public interface CuratorMultiTransactionMain {
    List<CuratorTransactionResult> forOperations(CuratorOp... operations) throws Exception;
    List<CuratorTransactionResult> forOperations(List<CuratorOp> operations) throws Exception;
}
