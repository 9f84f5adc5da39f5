package org.apache.curator.framework.recipes.atomic;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.curator.RetryPolicy;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.utils.PathUtils;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.data.Stat;
import playground.internal.Retries;

/** A number in a node, changed by reading it and writing it back on condition that its version is the same. */
abstract class Counter<T extends Number> implements DistributedAtomicNumber<T> {
    private final CuratorFramework client;
    private final String path;
    private final RetryPolicy retryPolicy;

    private record Outcome<T>(boolean succeeded, T preValue, T postValue) implements AtomicValue<T> {}

    Counter(CuratorFramework client, String path, RetryPolicy retryPolicy) {
        this.client = client;
        this.path = PathUtils.validatePath(path);
        this.retryPolicy = retryPolicy;
    }

    abstract byte[] encode(long value);
    abstract T decode(ByteBuffer data);

    private T valueOf(byte[] data) {
        try {
            return decode(ByteBuffer.wrap(data == null || data.length == 0 ? encode(0) : data));
        } catch (BufferUnderflowException tooShort) {
            List<String> bytes = new ArrayList<>();
            for (byte b : data) bytes.add("0x" + Integer.toHexString(b & 0xff));
            throw new RuntimeException("Corrupted data for node \"" + path + "\": " + bytes);
        }
    }

    /** A missing node has version -1. */
    private byte[] read(Stat stat) throws Exception {
        try {
            return client.getData().storingStatIn(stat).forPath(path);
        } catch (KeeperException.NoNodeException e) {
            stat.setVersion(-1);
            return null;
        }
    }

    private boolean write(byte[] data, int version) throws Exception {
        try {
            if (version < 0) client.create().creatingParentContainersIfNeeded().forPath(path, data);
            else client.setData().withVersion(version).forPath(path, data);
            return true;
        } catch (KeeperException.NodeExistsException | KeeperException.BadVersionException | KeeperException.NoNodeException overtaken) {
            return false;
        }
    }

    private AtomicValue<T> update(LongUnaryOperator change) throws Exception {
        Retries retries = new Retries(retryPolicy);
        while (true) {
            Stat stat = new Stat();
            T before = valueOf(read(stat));
            byte[] after = encode(change.applyAsLong(before.longValue()));
            if (write(after, stat.getVersion())) return new Outcome<>(true, before, valueOf(after));
            if (!retries.allowAnother()) return new Outcome<>(false, before, valueOf(null));
        }
    }

    public AtomicValue<T> get() throws Exception {
        T value = valueOf(read(new Stat()));
        return new Outcome<>(true, value, value);
    }

    public AtomicValue<T> compareAndSet(T expectedValue, T newValue) throws Exception {
        Stat stat = new Stat();
        byte[] before = read(stat);
        boolean set = Arrays.equals(before, encode(expectedValue.longValue())) && write(encode(newValue.longValue()), stat.getVersion());
        return new Outcome<>(set, valueOf(before), set ? newValue : valueOf(null));
    }

    public void forceSet(T newValue) throws Exception {
        byte[] data = encode(newValue.longValue());
        try {
            client.setData().forPath(path, data);
        } catch (KeeperException.NoNodeException e) {
            if (!write(data, -1)) client.setData().forPath(path, data);
        }
    }

    public boolean initialize(T value) throws Exception { return write(encode(value.longValue()), -1); }
    public AtomicValue<T> trySet(T newValue) throws Exception { return update(old -> newValue.longValue()); }
    public AtomicValue<T> increment() throws Exception { return update(old -> old + 1); }
    public AtomicValue<T> decrement() throws Exception { return update(old -> old - 1); }
    public AtomicValue<T> add(T delta) throws Exception { return update(old -> old + delta.longValue()); }
    public AtomicValue<T> subtract(T delta) throws Exception { return update(old -> old - delta.longValue()); }
}
