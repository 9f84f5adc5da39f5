package org.apache.curator.framework.api.transaction;

import org.apache.curator.framework.api.PathAndBytesable;

public interface TransactionSetDataBuilder<T> extends PathAndBytesable<T> {
    PathAndBytesable<T> withVersion(int version);
}
