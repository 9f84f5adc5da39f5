import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.state.ConnectionState;

/** Is made when this client has the lock and its job starts. */
public class JobGuard {
    private final CuratorFramework client;
    private final InterProcessMutex lock;
    private final Job job;

    public JobGuard(CuratorFramework client, InterProcessMutex lock,
            Job job) throws Exception {
        this.client = client;
        this.lock = lock;
        this.job = job;
    }

    /** Is told each change of the connection, one at a time. */
    public void stateChanged(ConnectionState state) throws Exception {
        if (state == ConnectionState.LOST) {
            job.stop();
        }
    }
}
