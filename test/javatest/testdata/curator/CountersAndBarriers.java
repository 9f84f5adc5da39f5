import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.atomic.AtomicValue;
import org.apache.curator.framework.recipes.atomic.DistributedAtomicInteger;
import org.apache.curator.framework.recipes.atomic.DistributedAtomicLong;
import org.apache.curator.framework.recipes.barriers.DistributedBarrier;
import org.apache.curator.framework.recipes.barriers.DistributedDoubleBarrier;
import org.apache.curator.retry.RetryNTimes;
import org.apache.curator.retry.RetryOneTime;

public class CountersAndBarriers {
    static void show(AtomicValue<?> value) { System.out.println(value.succeeded() + " " + value.preValue() + " " + value.postValue()); }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new RetryOneTime(100));
        client.start();
        DistributedAtomicInteger small = new DistributedAtomicInteger(client, "/count/small", new RetryNTimes(3, 10));
        show(small.get());
        show(small.compareAndSet(0, 1));
        show(small.add(Integer.MAX_VALUE));
        show(small.increment());
        show(small.trySet(5));
        show(small.compareAndSet(5, 8));
        show(small.subtract(2));
        System.out.println(small.initialize(1));
        DistributedAtomicLong large = new DistributedAtomicLong(client, "/count/large", new RetryNTimes(3, 10));
        large.forceSet(1L << 40);
        show(large.decrement());
        try {
            show(new DistributedAtomicLong(client, "/count/small", new RetryOneTime(1)).get());
        } catch (RuntimeException e) {
            System.out.println(e);
        }

        DistributedBarrier gate = new DistributedBarrier(client, "/gate");
        gate.setBarrier();
        gate.setBarrier();
        System.out.println(gate.waitOnBarrier(0, TimeUnit.SECONDS));
        gate.removeBarrier();
        gate.waitOnBarrier();

        DistributedDoubleBarrier alone = new DistributedDoubleBarrier(client, "/meet", 1);
        alone.enter();
        System.out.println(client.getChildren().forPath("/meet").size() + " " + alone.leave(1, TimeUnit.MINUTES));
        System.out.println(new DistributedDoubleBarrier(client, "/wait", 2).enter(50, TimeUnit.MILLISECONDS));
        client.close();
    }
}
