package org.apache.zookeeper;

import java.util.List;
import java.util.Objects;
import org.apache.zookeeper.data.ACL;

public class CreateOptions {
    private final CreateMode createMode;
    private final List<ACL> acl;
    private final long ttl;

    private CreateOptions(Builder from) {
        createMode = from.createMode;
        acl = from.acl;
        ttl = from.ttl;
        createMode.validateTTL(ttl);
    }

    public static Builder newBuilder(List<ACL> acl, CreateMode createMode) { return new Builder(acl, createMode); }

    public CreateMode getCreateMode() { return createMode; }
    public List<ACL> getAcl() { return acl; }
    public long getTtl() { return ttl; }

    public static class Builder {
        private final CreateMode createMode;
        private final List<ACL> acl;
        private long ttl = -1;

        private Builder(List<ACL> acl, CreateMode createMode) {
            this.createMode = Objects.requireNonNull(createMode, "create mode is mandatory for create options");
            this.acl = Objects.requireNonNull(acl, "acl is mandatory for create options");
        }

        public Builder withTtl(long ttl) {
            this.ttl = ttl;
            return this;
        }

        public CreateOptions build() { return new CreateOptions(this); }
    }
}
