import java.util.*;
import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.locks.*;
import org.apache.curator.retry.RetryOneTime;

public class Leases {
    interface Action {
        void run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            action.run();
            System.out.println("done");
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values).replaceAll("_c_.{36}", "ID")); }

    static CuratorFramework open(String address) {
        CuratorFramework client = CuratorFrameworkFactory.newClient(address, new RetryOneTime(100));
        client.start();
        return client;
    }

    /** Returns once the thread is in a wait with no timeout, which a lock's is and a connection's is not. */
    static void awaitQueued(Thread thread) throws InterruptedException {
        for (int calm = 0; calm < 10; Thread.sleep(30)) calm = thread.getState() == Thread.State.WAITING ? calm + 1 : 0;
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework a = open(args[0]), b = open(args[0]);
        InterProcessSemaphoreV2 first = new InterProcessSemaphoreV2(a, "/pool", 2), second = new InterProcessSemaphoreV2(b, "/pool", 2);
        first.setNodeData("mine".getBytes());
        List<Lease> both = new ArrayList<>(first.acquire(2));
        print(both.get(1).getNodeName(), new String(both.get(1).getData()), first.getParticipantNodes().size());
        attempt(() -> first.acquire(0));
        Thread waiter = new Thread(() -> attempt(() -> print(second.acquire().getNodeName())));
        waiter.start();
        awaitQueued(waiter);
        first.returnLease(both.get(0));
        waiter.join();
        first.returnAll(both);
        print(first.getParticipantNodes());

        InterProcessLock once = new InterProcessSemaphoreMutex(a, "/once");
        once.acquire();
        print(once.isAcquiredInThisProcess());
        Thread stranger = new Thread(() -> attempt(once::release));
        stranger.start();
        stranger.join();
        attempt(once::release);

        InterProcessLock forth = new InterProcessMultiLock(a, List.of("/x", "/y")), back = new InterProcessMultiLock(b, List.of("/z", "/y"));
        forth.acquire();
        print(back.acquire(0, TimeUnit.SECONDS), back.isAcquiredInThisProcess(), forth.isAcquiredInThisProcess());
        attempt(back::release);
        attempt(forth::release);
        a.close();
        b.close();
    }
}
