package org.apache.curator.framework.recipes.atomic;

import java.nio.ByteBuffer;
import org.apache.curator.RetryPolicy;
import org.apache.curator.framework.CuratorFramework;

public class DistributedAtomicInteger extends Counter<Integer> {
    public DistributedAtomicInteger(CuratorFramework client, String counterPath, RetryPolicy retryPolicy) { super(client, counterPath, retryPolicy); }

    byte[] encode(long value) { return ByteBuffer.allocate(4).putInt((int) value).array(); }
    Integer decode(ByteBuffer data) { return data.getInt(); }
}
