import java.util.List;
import org.apache.curator.CuratorZookeeperClient;
import org.apache.curator.RetryLoop;
import org.apache.curator.RetryPolicy;
import org.apache.curator.SessionFailedRetryPolicy;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.BoundedExponentialBackoffRetry;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.apache.curator.retry.RetryForever;
import org.apache.curator.retry.RetryNTimes;
import org.apache.curator.retry.RetryOneTime;
import org.apache.curator.retry.RetryUntilElapsed;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;

public class Policies {
    static void show(RetryPolicy policy, boolean exact) {
        for (int count = 0; count < 4; count++) {
            long[] slept = {-1};
            boolean allowed = policy.allowRetry(count, 400L * count, (time, unit) -> slept[0] = unit.toMillis(time));
            System.out.print(allowed + " " + (exact ? slept[0] : slept[0] % 100 == 0 && slept[0] < 200L << count) + ", ");
        }
        for (Code code : List.of(Code.CONNECTIONLOSS, Code.SESSIONEXPIRED, Code.NONODE)) System.out.print(policy.allowRetry(KeeperException.create(code)) + " ");
        System.out.println();
    }

    public static void main(String[] args) throws Exception {
        show(new RetryOneTime(5), true);
        show(new RetryNTimes(3, 7), true);
        show(new RetryForever(9), true);
        show(new RetryUntilElapsed(800, 11), true);
        show(new ExponentialBackoffRetry(100, 3), false);
        show(new BoundedExponentialBackoffRetry(100, 60, 3), true);
        show(new SessionFailedRetryPolicy(new RetryOneTime(1)), true);
        System.out.println(new ExponentialBackoffRetry(1, 100).getN());
        for (ConnectionState state : ConnectionState.values()) System.out.println(state + " " + state.isConnected());

        CuratorZookeeperClient client = new CuratorZookeeperClient(args[0], 10000, 10000, null, new RetryNTimes(2, 1));
        client.start();
        try {
            RetryLoop.callWithRetry(client, () -> {
                System.out.println(client.getZooKeeper().exists("/x", false));
                throw new KeeperException.ConnectionLossException();
            });
        } catch (KeeperException e) {
            System.out.println(e.code());
        }
        client.close();
    }
}
