package org.apache.curator.framework.api.transaction;

public interface TransactionCreateBuilder<T> extends TransactionCreateBuilder2<T> {
    TransactionCreateBuilder2<T> withTtl(long ttl);
}
