import java.util.*;
import java.util.concurrent.*;

public class Invocations {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        Callable<String> quick = () -> "quick", failing = () -> { throw new IllegalStateException("no"); };
        Callable<String> endless = () -> {
            new CountDownLatch(1).await();
            return "never";
        };
        for (Future<String> future : pool.invokeAll(List.of(quick, failing))) show("all", future::get);
        for (Future<String> future : pool.invokeAll(List.of(endless, endless), 5, TimeUnit.MILLISECONDS)) show("timed", future::get);
        show("any", () -> pool.invokeAny(List.of(failing, endless, quick)));
        show("none", () -> pool.invokeAny(List.of(failing, failing)));
        show("late", () -> pool.invokeAny(List.of(endless), 5, TimeUnit.MILLISECONDS));
        show("empty", () -> pool.invokeAny(new ArrayList<Callable<String>>()));
        show("result", () -> pool.submit(() -> { }, 7).get());

        CompletionService<Integer> service = new ExecutorCompletionService<>(pool);
        List<CountDownLatch> gates = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            int task = i;
            CountDownLatch gate = new CountDownLatch(1);
            gates.add(gate);
            service.submit(() -> {
                gate.await();
                return task;
            });
        }
        System.out.println(service.poll() + " " + service.poll(2, TimeUnit.MILLISECONDS));
        for (int i : new int[] {2, 0, 1}) {
            gates.get(i).countDown();
            System.out.println(service.take().get());
        }
        pool.shutdown();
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
