import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.framework.api.transaction.CuratorOp;
import org.apache.curator.framework.api.transaction.CuratorTransactionResult;
import org.apache.curator.retry.RetryUntilElapsed;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;

public class Batches {
    static void show(java.util.Collection<CuratorTransactionResult> results) {
        for (CuratorTransactionResult r : results) {
            String made = r.getResultPath() == null ? null : ZKPaths.getNodeFromPath(r.getResultPath());
            System.out.println(r.getType() + " " + r.getForPath() + " " + made + " " + (r.getResultStat() != null) + " " + r.getError());
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.builder().connectString(args[0]).namespace("bank").ensembleTracker(false)
            .retryPolicy(new RetryUntilElapsed(1000, 100)).build();
        client.start();
        show(client.inTransaction().create().forPath("/a").and().create().withMode(CreateMode.EPHEMERAL_SEQUENTIAL).forPath("/a/s-", new byte[1])
            .and().setData().withVersion(0).forPath("/a", "x".getBytes()).and().check().withVersion(1).forPath("/a").and().commit());
        CuratorOp delete = client.transactionOp().delete().forPath("/a/s-0000000000"), check = client.transactionOp().check().forPath("/a");
        show(client.transaction().forOperations(check, delete));
        try {
            client.transaction().forOperations(List.of(check, delete));
        } catch (KeeperException.NoNodeException e) {
            System.out.println(e.getMessage());
        }
        CompletableFuture<CuratorEvent> reply = new CompletableFuture<>();
        client.transaction().inBackground((c, event) -> reply.complete(event)).forOperations(delete, check);
        System.out.println(reply.get().getType() + " " + reply.get().getResultCode());
        show(reply.get().getOpResults());
        client.close();
    }
}
