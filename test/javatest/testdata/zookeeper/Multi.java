import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Op;
import org.apache.zookeeper.OpResult;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Multi {
    static String show(List<OpResult> results) {
        List<String> parts = new ArrayList<>();
        for (OpResult result : results) {
            String detail = "";
            if (result instanceof OpResult.CreateResult made) {
                detail = made.getPath().substring(made.getPath().indexOf("/bank")) + " " + (made.getStat() != null);
            } else if (result instanceof OpResult.SetDataResult written) {
                detail = "version " + written.getStat().getVersion();
            } else if (result instanceof OpResult.ErrorResult error) {
                detail = Code.get(error.getErr()).toString();
            } else if (result instanceof OpResult.GetDataResult read) {
                detail = new String(read.getData()) + " " + read.getStat().getVersion();
            } else if (result instanceof OpResult.GetChildrenResult listed) {
                detail = listed.getChildren().toString();
            }
            parts.add(result.getClass().getSimpleName() + "/" + result.getType() + " " + detail);
        }
        return parts.toString();
    }

    static void attempt(ZooKeeper zk, Op... ops) throws InterruptedException {
        try {
            System.out.println(show(zk.multi(Arrays.asList(ops))));
        } catch (KeeperException e) {
            System.out.println(e + " " + e.getPath() + " " + (e.getResults() == null ? null : show(e.getResults())));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }

    static Op create(String path, CreateMode mode) { return Op.create(path, "0".getBytes(), Ids.OPEN_ACL_UNSAFE, mode); }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        attempt(zk, create("/bank", CreateMode.PERSISTENT), create("/bank/a", CreateMode.PERSISTENT), create("/bank/", CreateMode.EPHEMERAL_SEQUENTIAL));
        attempt(zk, Op.check("/bank", 0), Op.setData("/bank/a", "5".getBytes(), 0), Op.delete("/bank/0000000001", -1));
        attempt(zk, Op.setData("/bank/a", "6".getBytes(), 1), Op.check("/bank", 9), Op.delete("/bank/a", -1));
        attempt(zk, Op.getData("/bank/a"), Op.getData("/bank/b"), Op.getChildren("/bank"));
        attempt(zk, create("/bank/box", CreateMode.CONTAINER));
        attempt(zk, Op.getData("/bank/a"), Op.delete("/bank/a", -1));
        attempt(zk, Op.delete("bank", -1));
        attempt(zk, Op.create("/bank/c", null, Ids.OPEN_ACL_UNSAFE, 77));
        attempt(zk);
        System.out.println(show(zk.transaction().check("/bank/a", 1).create("/bank/b", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT)
            .setData("/bank/b", null, 0).delete("/bank/a", 1).commit()));

        BlockingQueue<String> replies = new LinkedBlockingQueue<>();
        AsyncCallback.MultiCallback note = (rc, path, ctx, results) ->
            replies.add(rc + " " + path + " " + ctx + " " + show(results) + " " + Thread.currentThread().getName());
        zk.transaction().delete("/bank/b", -1).commit(note, "good");
        System.out.println(replies.take());
        zk.multi(List.of(Op.check("/bank", -1), Op.delete("/bank/b", -1), Op.check("/bank", -1)), note, "failed");
        System.out.println(replies.take());
        zk.multi(List.of(Op.check("/bank", -1), Op.delete("/bank/", -1)), note, "invalid");
        System.out.println(replies.take());
        zk.multi(List.of(), note, "empty");
        System.out.println(replies.take());
        zk.close();
    }
}
