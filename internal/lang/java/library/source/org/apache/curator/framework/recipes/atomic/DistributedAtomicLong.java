package org.apache.curator.framework.recipes.atomic;

import java.nio.ByteBuffer;
import org.apache.curator.RetryPolicy;
import org.apache.curator.framework.CuratorFramework;

public class DistributedAtomicLong extends Counter<Long> {
    public DistributedAtomicLong(CuratorFramework client, String counterPath, RetryPolicy retryPolicy) { super(client, counterPath, retryPolicy); }

    byte[] encode(long value) { return ByteBuffer.allocate(8).putLong(value).array(); }
    Long decode(ByteBuffer data) { return data.getLong(); }
}
