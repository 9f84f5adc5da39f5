package org.apache.curator.framework.imps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerMultiTransactionMain;
import org.apache.curator.framework.api.transaction.*;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;

/** Both ways to write a multi: a list of operations, and the older chain of them. */
final class Transactions {
    private Transactions() {}

    /** Builds one operation, and hands it to whoever asked. */
    static final class Part<T> implements CuratorOp, TransactionCreateBuilder<T>, TransactionDeleteBuilder<T>, TransactionSetDataBuilder<T>,
            TransactionCheckBuilder<T> {
        private final CuratorFrameworkImpl view;
        private final OperationType type;
        private final Function<CuratorOp, T> taker;
        private final CreateBuilderImpl acls;
        private CreateMode mode = CreateMode.PERSISTENT;
        private long ttl = -1;
        private int version = -1;
        private String given;
        private Op op;

        Part(CuratorFrameworkImpl view, OperationType type, Function<CuratorOp, T> taker) {
            this.view = view;
            this.type = type;
            this.taker = taker;
            acls = new CreateBuilderImpl(view);
        }

        public Part<T> withMode(CreateMode value) { mode = value; return this; }
        public Part<T> withTtl(long value) { ttl = value; return this; }
        public Part<T> withVersion(int value) { version = value; return this; }
        public Part<T> withACL(List<ACL> aclList) { acls.withACL(aclList); return this; }
        public Part<T> withACL(List<ACL> aclList, boolean applyToParents) { return withACL(aclList); }
        public Op get() { return op; }
        public TypeAndPath getTypeAndPath() { return new TypeAndPath(type, given); }
        public T forPath(String path) { return forPath(path, view.core.defaultData); }

        public T forPath(String path, byte[] data) {
            given = path;
            String full = view.inward(path, false);
            op = switch (type) {
                case CREATE -> Op.create(full, data, acls.aclOf(path), mode, ttl);
                case DELETE -> Op.delete(full, version);
                case SET_DATA -> Op.setData(full, data, version);
                case CHECK -> Op.check(full, version);
            };
            return taker.apply(this);
        }
    }

    abstract static class Parts<T> implements Function<CuratorOp, T> {
        final CuratorFrameworkImpl view;

        Parts(CuratorFrameworkImpl view) { this.view = view; }

        public Part<T> create() { return new Part<>(view, OperationType.CREATE, this); }
        public Part<T> delete() { return new Part<>(view, OperationType.DELETE, this); }
        public Part<T> setData() { return new Part<>(view, OperationType.SET_DATA, this); }
        public Part<T> check() { return new Part<>(view, OperationType.CHECK, this); }
    }

    static final class Ops extends Parts<CuratorOp> implements TransactionOp {
        Ops(CuratorFrameworkImpl view) { super(view); }

        public CuratorOp apply(CuratorOp op) { return op; }
    }

    static final class Chain extends Parts<CuratorTransactionBridge> implements CuratorTransactionFinal, CuratorTransactionBridge {
        private List<CuratorOp> ops = new ArrayList<>();

        Chain(CuratorFrameworkImpl view) { super(view); }

        public CuratorTransactionBridge apply(CuratorOp op) {
            open().add(op);
            return this;
        }

        private List<CuratorOp> open() {
            if (ops == null) throw new IllegalStateException("transaction already committed");
            return ops;
        }

        public CuratorTransactionFinal and() { return this; }

        public Collection<CuratorTransactionResult> commit() throws Exception {
            List<CuratorOp> all = open();
            ops = null;
            return new Multi(view).forOperations(all);
        }
    }

    static final class Multi extends Operation<Multi, List<CuratorTransactionResult>>
            implements CuratorMultiTransaction, ErrorListenerMultiTransactionMain {
        private List<CuratorOp> parts;
        private List<Op> ops;

        Multi(CuratorFrameworkImpl view) { super(view); }

        @Override String inward(String none) { return null; }

        public List<CuratorTransactionResult> forOperations(CuratorOp... operations) throws Exception { return forOperations(Arrays.asList(operations)); }

        public List<CuratorTransactionResult> forOperations(List<CuratorOp> operations) throws Exception {
            if (Objects.requireNonNull(operations, "operations cannot be null").isEmpty()) throw new IllegalArgumentException("operations list cannot be empty");
            parts = new ArrayList<>(operations);
            ops = new ArrayList<>();
            for (CuratorOp part : parts) ops.add(part.get());
            return copyFor(null).run();
        }

        private List<CuratorTransactionResult> describe(List<OpResult> results) {
            List<CuratorTransactionResult> described = new ArrayList<>();
            for (OpResult result : results) {
                TypeAndPath asked = parts.get(described.size()).getTypeAndPath();
                described.add(new CuratorTransactionResult(asked.getType(), asked.getForPath(),
                    result instanceof OpResult.CreateResult made && made.getStat() == null ? view.outward(made.getPath()) : null,
                    result instanceof OpResult.SetDataResult written ? written.getStat() : null,
                    result instanceof OpResult.ErrorResult error ? error.getErr() : 0));
            }
            return Collections.unmodifiableList(described);
        }

        List<CuratorTransactionResult> call(ZooKeeper zooKeeper) throws Exception { return describe(zooKeeper.multi(ops)); }

        void send(ZooKeeper zooKeeper) {
            zooKeeper.multi(ops, (rc, p, c, results) -> {
                CuratorEventImpl event = event(CuratorEventType.TRANSACTION, rc, null);
                event.opResults = results == null ? null : describe(results);
                finish(event);
            }, null);
        }
    }
}
