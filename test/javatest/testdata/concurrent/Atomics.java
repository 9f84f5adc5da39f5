import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Atomics {
    public static void main(String[] args) throws Exception {
        AtomicInteger n = new AtomicInteger(Integer.MAX_VALUE);
        System.out.println(n.incrementAndGet() + " " + n.getAndDecrement() + " " + n.getAndSet(5) + " " + n.getAndAdd(3) + " " + n.addAndGet(-1));
        System.out.println(n.compareAndSet(1, 2) + " " + n.compareAndSet(7, 2) + " " + n.updateAndGet(x -> x * 10) + " " + n.getAndAccumulate(50, Math::max));
        System.out.println(n + " " + n.doubleValue() + " " + n.byteValue() + " " + n.equals(new AtomicInteger(50)));
        AtomicLong big = new AtomicLong(1L << 40);
        System.out.println(big.decrementAndGet() + " " + big.intValue() + " " + big.getAndUpdate(x -> -x) + " " + big.accumulateAndGet(2, Long::sum));
        AtomicBoolean flag = new AtomicBoolean();
        System.out.println(flag.compareAndSet(true, false) + " " + flag.getAndSet(true) + " " + flag);
        AtomicReference<Integer> box = new AtomicReference<>(1000);
        System.out.println(box.compareAndSet(1000, 1) + " " + box.compareAndSet(box.get(), 100) + " " + box.compareAndSet(100, null) + " " + box);
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("a", 0);
        System.out.println(stamped.compareAndSet("a", "b", 0, 1) + " " + stamped.compareAndSet("b", "a", 0, 2) + " " + stamped.getStamp());
        AtomicMarkableReference<String> marked = new AtomicMarkableReference<>("a", false);
        System.out.println(marked.attemptMark("a", true) + " " + marked.isMarked());
        AtomicIntegerArray counts = new AtomicIntegerArray(new int[] {1, 2});
        AtomicLongArray longs = new AtomicLongArray(2);
        AtomicReferenceArray<String> names = new AtomicReferenceArray<>(2);
        System.out.println(counts.getAndIncrement(1) + " " + counts + " " + longs.addAndGet(0, 4) + " " + longs + " " + names.updateAndGet(1, s -> s + "!") + " " + names);
        show("outside", () -> counts.get(2));
        DoubleAdder fractions = new DoubleAdder();
        fractions.add(0.1);
        fractions.add(0.2);
        System.out.println(fractions + " " + fractions.sumThenReset() + " " + fractions.sum());
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }
}
