package org.apache.curator.framework.api.transaction;

import org.apache.curator.framework.api.Backgroundable;
import org.apache.curator.framework.api.ErrorListenerMultiTransactionMain;

public interface CuratorMultiTransaction extends Backgroundable<ErrorListenerMultiTransactionMain>, CuratorMultiTransactionMain {}
