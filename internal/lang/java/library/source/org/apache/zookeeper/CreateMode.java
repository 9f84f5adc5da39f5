package org.apache.zookeeper;

public enum CreateMode {
    PERSISTENT(0), PERSISTENT_SEQUENTIAL(2), EPHEMERAL(1), EPHEMERAL_SEQUENTIAL(3), CONTAINER(4),
    PERSISTENT_WITH_TTL(5), PERSISTENT_SEQUENTIAL_WITH_TTL(6);

    private static final long MAX_TTL = (1L << 40) - 1;

    private final int flag;

    CreateMode(int flag) { this.flag = flag; }

    public boolean isEphemeral() { return flag == 1 || flag == 3; }
    public boolean isSequential() { return flag == 2 || flag == 3 || flag == 6; }
    public boolean isContainer() { return flag == 4; }
    public boolean isTTL() { return flag > 4; }
    public int toFlag() { return flag; }

    public static CreateMode fromFlag(int flag) throws KeeperException {
        CreateMode mode = fromFlag(flag, null);
        if (mode == null) {
            throw new KeeperException.BadArgumentsException("Received an invalid flag value: " + flag + " to convert to a CreateMode");
        }
        return mode;
    }

    public static CreateMode fromFlag(int flag, CreateMode defaultMode) {
        for (CreateMode mode : values()) {
            if (mode.flag == flag) return mode;
        }
        return defaultMode;
    }

    /** Containers and TTL nodes have opcodes of their own; the other modes go with the one given. */
    int opCode(int plain) {
        return isTTL() ? ZooDefs.OpCode.createTTL : isContainer() ? ZooDefs.OpCode.createContainer : plain;
    }

    void validateTTL(long ttl) {
        if (!isTTL()) {
            if (ttl >= 0) throw new IllegalArgumentException("ttl not valid for mode: " + this);
        } else if (ttl <= 0 || ttl > MAX_TTL) {
            throw new IllegalArgumentException("ttl must be positive and cannot be larger than: " + MAX_TTL);
        }
    }
}
