import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.locks.StampedLock;

public class StampsAndTransfers {
    static <T> Future<T> blocked(Callable<T> call) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.start();
        while (thread.getState() != Thread.State.WAITING) Thread.sleep(1);
        return task;
    }

    static void stamps() throws Exception {
        StampedLock lock = new StampedLock();
        long hope = lock.tryOptimisticRead(), first = lock.readLock(), second = lock.readLock();
        System.out.println(List.of(hope, first, second, lock.validate(hope), lock.tryConvertToWriteLock(first), lock.getReadLockCount()));
        lock.unlock(second);
        long write = lock.tryConvertToWriteLock(first);
        System.out.println(List.of(write, lock.validate(hope), lock.tryOptimisticRead(), lock.tryReadLock(5, TimeUnit.MILLISECONDS)));
        Future<Long> writer = blocked(lock::writeLock);
        long read = lock.tryConvertToReadLock(write);
        System.out.println(read + " " + writer.isDone() + lock.toString().replaceAll(".*\\[", " ["));
        lock.unlockRead(read);
        System.out.println(writer.get());
        try {
            lock.unlockWrite(write);
        } catch (IllegalMonitorStateException e) {
            System.out.println(e);
        }
    }

    static void transfers() throws Exception {
        TransferQueue<String> queue = new LinkedTransferQueue<>();
        System.out.println(List.of(queue.tryTransfer("a"), queue.tryTransfer("b", 5, TimeUnit.MILLISECONDS), queue.offer("c"), queue));
        Future<String> giver = blocked(() -> {
            queue.transfer("d");
            return "given";
        });
        System.out.println(queue + queue.take() + giver.isDone() + queue.poll() + giver.get() + queue.poll(5, TimeUnit.MILLISECONDS));
        Future<String> taker = blocked(queue::take);
        System.out.println(List.of(queue.getWaitingConsumerCount(), queue.tryTransfer("e"), queue.size(), taker.get()));
    }

    public static void main(String[] args) throws Exception {
        stamps();
        transfers();
        LongAccumulator highest = new LongAccumulator(Long::max, -1);
        for (int i : new int[] {3, 9, 4}) highest.accumulate(i);
        System.out.println(highest.getThenReset() + " " + highest);
        for (TimeUnit unit : TimeUnit.values()) System.out.println(unit.toChronoUnit());
        new Timer(true);
        new CompletableFuture<>().completeOnTimeout("", 1, TimeUnit.MILLISECONDS).get();
        System.out.println("after the library's threads: " + new Thread().getName());
    }
}
