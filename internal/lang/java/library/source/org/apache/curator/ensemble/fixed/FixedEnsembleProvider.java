package org.apache.curator.ensemble.fixed;

import java.io.IOException;
import org.apache.curator.ensemble.EnsembleProvider;

public class FixedEnsembleProvider implements EnsembleProvider {
    private String connectionString;
    private final boolean updatable;

    public FixedEnsembleProvider(String connectionString) { this(connectionString, true); }

    public FixedEnsembleProvider(String connectionString, boolean updateServerListEnabled) {
        if (connectionString == null || connectionString.isEmpty()) throw new IllegalArgumentException("connectionString cannot be null or empty");
        this.connectionString = connectionString;
        updatable = updateServerListEnabled;
    }

    public void start() throws Exception {}
    public void close() throws IOException {}
    public String getConnectionString() { return connectionString; }
    public void setConnectionString(String connectionString) { this.connectionString = connectionString; }
    public boolean updateServerListEnabled() { return updatable; }
}
