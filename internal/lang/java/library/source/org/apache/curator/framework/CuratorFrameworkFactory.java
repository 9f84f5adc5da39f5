package org.apache.curator.framework;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import org.apache.curator.RetryPolicy;
import org.apache.curator.ensemble.EnsembleProvider;
import org.apache.curator.ensemble.fixed.FixedEnsembleProvider;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.curator.framework.imps.CuratorFrameworkImpl;
import org.apache.curator.framework.imps.DefaultACLProvider;
import org.apache.curator.framework.state.ConnectionStateErrorPolicy;
import org.apache.curator.framework.state.StandardConnectionStateErrorPolicy;
import org.apache.curator.utils.DefaultZookeeperFactory;
import org.apache.curator.utils.ZookeeperFactory;
import org.apache.zookeeper.client.ZKClientConfig;

public class CuratorFrameworkFactory {
    private CuratorFrameworkFactory() {}

    public static Builder builder() { return new Builder(); }

    public static CuratorFramework newClient(String connectString, RetryPolicy retryPolicy) {
        return builder().connectString(connectString).retryPolicy(retryPolicy).build();
    }

    public static CuratorFramework newClient(String connectString, int sessionTimeoutMs, int connectionTimeoutMs, RetryPolicy retryPolicy) {
        return newClient(connectString, sessionTimeoutMs, connectionTimeoutMs, retryPolicy, null);
    }

    public static CuratorFramework newClient(String connectString, int sessionTimeoutMs, int connectionTimeoutMs, RetryPolicy retryPolicy,
            ZKClientConfig zkClientConfig) {
        return builder().connectString(connectString).sessionTimeoutMs(sessionTimeoutMs).connectionTimeoutMs(connectionTimeoutMs)
            .retryPolicy(retryPolicy).zkClientConfig(zkClientConfig).build();
    }

    public static byte[] getLocalAddress() {
        try {
            return InetAddress.getLocalHost().getHostAddress().getBytes();
        } catch (UnknownHostException e) {
            return new byte[0];
        }
    }

    public static class Builder {
        private EnsembleProvider ensembleProvider;
        private int sessionTimeoutMs = 60000, connectionTimeoutMs = 15000, maxCloseWaitMs = 1000, expirationPercent = 100;
        private RetryPolicy retryPolicy;
        private ThreadFactory threadFactory;
        private String namespace;
        private List<AuthInfo> authInfos;
        private byte[] defaultData = getLocalAddress();
        private ZookeeperFactory zookeeperFactory = new DefaultZookeeperFactory();
        private ACLProvider aclProvider = new DefaultACLProvider();
        private ConnectionStateErrorPolicy errorPolicy = new StandardConnectionStateErrorPolicy();
        private Executor runSafeService;
        private ZKClientConfig zkClientConfig;
        private boolean canBeReadOnly, containerParents = true, ensembleTracker = true;

        private Builder() {}

        public CuratorFramework build() { return new CuratorFrameworkImpl(this); }

        public Builder connectString(String connectString) { return ensembleProvider(new FixedEnsembleProvider(connectString)); }
        public Builder authorization(String scheme, byte[] auth) { return authorization(List.of(new AuthInfo(scheme, copy(auth)))); }
        public Builder authorization(List<AuthInfo> value) { authInfos = List.copyOf(value); return this; }
        public Builder ensembleProvider(EnsembleProvider value) { ensembleProvider = value; return this; }
        public Builder ensembleTracker(boolean value) { ensembleTracker = value; return this; }
        public Builder defaultData(byte[] value) { defaultData = copy(value); return this; }
        public Builder namespace(String value) { namespace = value; return this; }
        public Builder sessionTimeoutMs(int value) { sessionTimeoutMs = value; return this; }
        public Builder connectionTimeoutMs(int value) { connectionTimeoutMs = value; return this; }
        public Builder maxCloseWaitMs(int value) { maxCloseWaitMs = value; return this; }
        public Builder retryPolicy(RetryPolicy value) { retryPolicy = value; return this; }
        public Builder threadFactory(ThreadFactory value) { threadFactory = value; return this; }
        public Builder zookeeperFactory(ZookeeperFactory value) { zookeeperFactory = value; return this; }
        public Builder aclProvider(ACLProvider value) { aclProvider = value; return this; }
        public Builder canBeReadOnly(boolean value) { canBeReadOnly = value; return this; }
        public Builder dontUseContainerParents() { containerParents = false; return this; }
        public Builder connectionStateErrorPolicy(ConnectionStateErrorPolicy value) { errorPolicy = value; return this; }
        public Builder runSafeService(Executor value) { runSafeService = value; return this; }
        public Builder zkClientConfig(ZKClientConfig value) { zkClientConfig = value; return this; }

        public Builder simulatedSessionExpirationPercent(int value) {
            if (value <= 0 || value > 100) throw new IllegalArgumentException("simulatedSessionExpirationPercent must be > 0 and <= 100");
            expirationPercent = value;
            return this;
        }

        private static byte[] copy(byte[] bytes) { return bytes == null ? null : bytes.clone(); }

        public List<AuthInfo> getAuthInfos() { return authInfos; }
        public EnsembleProvider getEnsembleProvider() { return ensembleProvider; }
        public boolean withEnsembleTracker() { return ensembleTracker; }
        public byte[] getDefaultData() { return defaultData; }
        public String getNamespace() { return namespace; }
        public int getSessionTimeoutMs() { return sessionTimeoutMs; }
        public int getConnectionTimeoutMs() { return connectionTimeoutMs; }
        public int getMaxCloseWaitMs() { return maxCloseWaitMs; }
        public RetryPolicy getRetryPolicy() { return retryPolicy; }
        public ThreadFactory getThreadFactory() { return threadFactory; }
        public ZookeeperFactory getZookeeperFactory() { return zookeeperFactory; }
        public ACLProvider getAclProvider() { return aclProvider; }
        public boolean canBeReadOnly() { return canBeReadOnly; }
        public boolean useContainerParentsIfAvailable() { return containerParents; }
        public ConnectionStateErrorPolicy getConnectionStateErrorPolicy() { return errorPolicy; }
        public Executor getRunSafeService() { return runSafeService; }
        public ZKClientConfig getZkClientConfig() { return zkClientConfig; }
        public int getSimulatedSessionExpirationPercent() { return expirationPercent; }
    }
}
