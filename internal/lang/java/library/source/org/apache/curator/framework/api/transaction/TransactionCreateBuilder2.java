package org.apache.curator.framework.api.transaction;

import org.apache.curator.framework.api.ACLCreateModePathAndBytesable;

public interface TransactionCreateBuilder2<T> extends ACLCreateModePathAndBytesable<T> {}
