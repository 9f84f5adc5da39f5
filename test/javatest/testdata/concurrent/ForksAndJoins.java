import java.util.*;
import java.util.concurrent.*;

public class ForksAndJoins {
    public static void main(String[] args) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(2);
        System.out.println(pool.invoke(new Sum(1, 10_000)) + " " + new Sum(1, 500).invoke() + " " + pool.submit(new Sum(5, 2000)).get());
        int[] squares = new int[16];
        pool.invoke(new Squares(squares, 0, squares.length));
        System.out.println(Arrays.toString(squares) + " " + pool.getParallelism() + " " + ForkJoinPool.getCommonPoolParallelism());
        ForkJoinTask<Long> failing = pool.submit(new Sum(1, 0));
        try {
            failing.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause().getClass() + " " + failing.isCompletedAbnormally());
        }
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
        show("too late", () -> pool.submit(() -> 1));
    }

    static class Sum extends RecursiveTask<Long> {
        final long from, to;

        Sum(long from, long to) {
            this.from = from;
            this.to = to;
        }

        @Override
        protected Long compute() {
            if (from > to) throw new IllegalArgumentException();
            if (to - from < 100) return (from + to) * (to - from + 1) / 2;
            Sum left = new Sum(from, (from + to) / 2), right = new Sum((from + to) / 2 + 1, to);
            left.fork();
            right.fork();
            return left.join() + right.join();
        }
    }

    static class Squares extends RecursiveAction {
        final int[] into;
        final int from, to;

        Squares(int[] into, int from, int to) {
            this.into = into;
            this.from = from;
            this.to = to;
        }

        @Override
        protected void compute() {
            if (to - from == 1) into[from] = from * from;
            else invokeAll(new Squares(into, from, (from + to) / 2), new Squares(into, (from + to) / 2, to));
        }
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
