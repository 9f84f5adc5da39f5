import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.barriers.*;
import org.apache.curator.framework.recipes.cache.*;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.locks.*;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.RetryNTimes;
import org.apache.zookeeper.*;

/** Programs that know nothing of the tap. The arguments are a connect string and which of them to run. */
public class Tapped {
    interface Work { void run(CuratorFramework client) throws Exception; }

    static final List<CuratorFramework> clients = new ArrayList<>();
    static final ExecutorService threads = Executors.newCachedThreadPool();
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws Exception {
        if (args[1].equals("faults")) {
            faults(args[0]);
        } else {
            plain(args[0]);
            service(args[0]);
        }
        System.exit(0);
    }

    static void plain(String hosts) throws Exception {
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        ZooKeeper zk = new ZooKeeper(hosts, 40_000, e -> events.add(e.getType() + " " + e.getPath()));
        events.take();
        zk.addAuthInfo("digest", "ops:hunter2".getBytes());
        byte[] large = new byte[900_000];
        new Random(1).nextBytes(large);
        zk.create("/plain", large, ZooDefs.Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT);
        System.out.println(Arrays.equals(large, zk.getData("/plain", true, null)) + " " + zk.getACL("/plain", null).get(0).getId().getId());
        zk.multi(List.of(Op.check("/plain", 0), Op.setData("/plain", null, 0)));
        System.out.println(events.take());
        try {
            zk.delete("/plain", 0);
        } catch (KeeperException e) {
            System.out.println(e.code());
        }
        zk.close();
    }

    static CuratorFramework connect(String hosts, int timeout) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(hosts, timeout, timeout, new RetryNTimes(100, 100));
        client.start();
        client.blockUntilConnected();
        return client;
    }

    static List<Future<?>> start(int from, Work work) {
        List<Future<?>> started = new ArrayList<>();
        for (CuratorFramework client : clients.subList(from, clients.size())) started.add(threads.submit(() -> { work.run(client); return null; }));
        return started;
    }

    static void finish(List<Future<?>> started) throws Exception {
        for (Future<?> one : started) one.get();
    }

    static void awaitChildren(String path, int count) throws Exception {
        while (clients.get(0).getChildren().forPath(path).size() < count) Thread.sleep(10);
        Thread.sleep(200); // for their watches
    }

    /** Five clients contend in the recipes that look most like mistakes. */
    static void service(String hosts) throws Exception {
        for (int i = 0; i < 5; i++) clients.add(connect(hosts, 40_000));
        CuratorFramework first = clients.get(0);
        first.create().forPath("/stock", "0".getBytes());
        first.create().forPath("/members");
        List<Closeable> caches = new CopyOnWriteArrayList<>();
        finish(start(1, c -> {
            NodeCache node = new NodeCache(c, "/stock");
            PathChildrenCache children = new PathChildrenCache(c, "/members", true);
            node.start(true);
            children.start(PathChildrenCache.StartMode.BUILD_INITIAL_CACHE);
            caches.addAll(List.of(node, children));
        }));

        Work sell = c -> {
            InterProcessMutex mutex = new InterProcessMutex(c, "/locks/stock");
            for (int i = 0; i < 3; i++) {
                mutex.acquire();
                c.setData().forPath("/stock", ("" + (Integer.parseInt(new String(c.getData().forPath("/stock"))) + 1)).getBytes());
                c.delete().forPath(c.create().withMode(CreateMode.EPHEMERAL_SEQUENTIAL).forPath("/members/m-"));
                mutex.release();
            }
        };
        finish(start(0, sell));
        for (Closeable cache : caches) cache.close();
        finish(start(0, sell));
        System.out.println("stock: " + new String(first.getData().forPath("/stock")));

        AtomicInteger count = new AtomicInteger();
        InterProcessMutex writer = new InterProcessReadWriteLock(first, "/locks/rw").writeLock();
        writer.acquire();
        Future<?> nextWriter = threads.submit(() -> {
            InterProcessMutex lock = new InterProcessReadWriteLock(clients.get(1), "/locks/rw").writeLock();
            lock.acquire();
            Thread.sleep(300);
            lock.release();
            return null;
        });
        awaitChildren("/locks/rw", 2);
        List<Future<?>> readers = start(2, c -> {
            new InterProcessReadWriteLock(c, "/locks/rw").readLock().acquire();
            count.incrementAndGet();
        });
        awaitChildren("/locks/rw", 5);
        writer.release();
        nextWriter.get();
        finish(readers);
        System.out.println("readers: " + count.getAndSet(0));

        finish(start(0, c -> {
            InterProcessSemaphoreV2 semaphore = new InterProcessSemaphoreV2(c, "/locks/pool", 2);
            Lease lease = semaphore.acquire();
            Thread.sleep(30);
            semaphore.returnLease(lease);
            DistributedDoubleBarrier barrier = new DistributedDoubleBarrier(c, "/barrier", 5);
            barrier.enter();
            try (LeaderLatch latch = new LeaderLatch(c, "/leader")) {
                latch.start();
                latch.await();
                count.incrementAndGet();
            }
        }));
        System.out.println("leaders: " + count.get());
        Thread.sleep(3100); // longer than a watch may stay unset
        for (CuratorFramework client : clients) client.close();
    }

    /** Each line that it prints asks for a fault, and a line of input says that the fault is set. */
    static void faults(String hosts) throws Exception {
        CuratorFramework curator = connect(hosts, 4000);
        curator.create().forPath("/lock");
        ask("lose-reply");
        new InterProcessMutex(curator, "/lock").acquire();
        System.out.println("Curator's nodes: " + curator.getChildren().forPath("/lock").size());

        BlockingQueue<ConnectionState> states = new LinkedBlockingQueue<>();
        curator.getConnectionStateListenable().addListener((c, state) -> states.add(state));
        ask("pause");
        while (states.take() != ConnectionState.LOST) {}
        while (states.take() != ConnectionState.RECONNECTED) {}
        while (!curator.getChildren().forPath("/lock").isEmpty()) Thread.sleep(50);

        ZooKeeper zk = curator.getZookeeperClient().getZooKeeper();
        ask("lose-reply");
        for (boolean made = false; !made; ) {
            try {
                made = zk.create("/lock/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL) != null;
            } catch (KeeperException.ConnectionLossException e) {
                // The mistake: it tries again without looking.
            }
        }
        System.out.println("a blind retry's nodes: " + zk.getChildren("/lock", false).size());
    }

    static void ask(String fault) throws Exception {
        Thread.sleep(300); // Curator reads the ensemble's configuration in the background
        System.out.println(fault);
        in.readLine();
    }
}
