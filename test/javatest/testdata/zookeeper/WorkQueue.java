import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class WorkQueue {
    final ZooKeeper zk;

    WorkQueue(String address) throws IOException {
        zk = new ZooKeeper(address, 10000, event -> {
            synchronized (this) {
                notifyAll();
            }
        });
    }

    void produce(int value) throws KeeperException, InterruptedException {
        zk.create("/queue/element", ByteBuffer.allocate(4).putInt(value).array(), Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL);
    }

    synchronized int consume() throws KeeperException, InterruptedException {
        while (true) {
            List<String> elements = zk.getChildren("/queue", true);
            if (elements.isEmpty()) {
                wait();
                continue;
            }
            String head = "/queue/" + Collections.min(elements, Comparator.comparingInt(name -> Integer.parseInt(name.substring(7))));
            try {
                byte[] data = zk.getData(head, false, null);
                zk.delete(head, 0);
                return ByteBuffer.wrap(data).getInt();
            } catch (KeeperException.NoNodeException e) {
                // the other consumer has it
            }
        }
    }

    public static void main(String[] args) throws Exception {
        WorkQueue producer = new WorkQueue(args[0]);
        producer.zk.create("/queue", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        List<Integer> taken = Collections.synchronizedList(new ArrayList<>());
        Thread[] consumers = new Thread[2];
        for (int i = 0; i < consumers.length; i++) {
            WorkQueue consumer = new WorkQueue(args[0]);
            consumers[i] = new Thread() {
                @Override
                public void run() {
                    try {
                        for (int last = 0, value; (value = consumer.consume()) > 0; last = value) taken.add(value > last ? value : -value);
                    } catch (KeeperException | InterruptedException e) {
                        System.out.println(e);
                    }
                }
            };
            consumers[i].start();
        }
        for (int value : new int[] {10, 200, 3000, 40000, 500000, 6000000, 0, 0}) producer.produce(value);
        for (Thread consumer : consumers) consumer.join();
        Collections.sort(taken);
        System.out.println(taken + " " + producer.zk.exists("/queue", false).getCversion());
    }
}
