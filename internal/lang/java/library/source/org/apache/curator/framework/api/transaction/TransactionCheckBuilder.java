package org.apache.curator.framework.api.transaction;

import org.apache.curator.framework.api.Pathable;

public interface TransactionCheckBuilder<T> extends Pathable<T> {
    Pathable<T> withVersion(int version);
}
