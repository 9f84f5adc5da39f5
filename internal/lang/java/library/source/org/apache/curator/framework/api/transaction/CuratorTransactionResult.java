package org.apache.curator.framework.api.transaction;

import org.apache.zookeeper.data.Stat;

public class CuratorTransactionResult {
    private final OperationType type;
    private final String forPath, resultPath;
    private final Stat resultStat;
    private final int error;

    public CuratorTransactionResult(OperationType type, String forPath, String resultPath, Stat resultStat, int error) {
        this.type = type;
        this.forPath = forPath;
        this.resultPath = resultPath;
        this.resultStat = resultStat;
        this.error = error;
    }

    public OperationType getType() { return type; }
    public String getForPath() { return forPath; }
    public String getResultPath() { return resultPath; }
    public Stat getResultStat() { return resultStat; }
    public int getError() { return error; }
}
