import java.util.concurrent.*;

public class AsyncStages {
    public static void main(String[] args) throws Exception {
        show("common", () -> CompletableFuture.supplyAsync(() -> Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon()).get());
        ExecutorService pool = Executors.newSingleThreadExecutor();
        show("chain", () -> CompletableFuture.supplyAsync(() -> 6).thenCombineAsync(CompletableFuture.supplyAsync(() -> 7), (a, b) -> a * b)
            .thenComposeAsync(n -> CompletableFuture.supplyAsync(() -> n + " on " + Thread.currentThread().getName(), pool)).join());
        show("failing", () -> CompletableFuture.runAsync(() -> { throw new IllegalArgumentException("bad"); }).join());
        pool.shutdown();
        show("rejected", () -> CompletableFuture.completedFuture(1).thenApplyAsync(n -> n, pool).handle((n, e) -> e.getCause().getClass()).join());

        CompletableFuture<String> a = new CompletableFuture<>(), b = new CompletableFuture<>();
        CompletableFuture<Void> all = CompletableFuture.allOf(a, b);
        CompletableFuture<Object> any = CompletableFuture.anyOf(a, b);
        b.completeExceptionally(new Error("b"));
        show("any", any::join);
        System.out.println(all.isDone() + " " + CompletableFuture.allOf().isDone() + " " + CompletableFuture.anyOf().isDone());
        a.complete("a");
        show("all", all::get);
        show("timeout", () -> new CompletableFuture<>().orTimeout(5, TimeUnit.MILLISECONDS).get());
        show("fallback", () -> new CompletableFuture<>().completeOnTimeout("late", 5, TimeUnit.MILLISECONDS).get());
        show("delayed", () -> CompletableFuture.supplyAsync(() -> "after a while", CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS)).get());
        show("more joins than threads", () -> depth(8));
    }

    static int depth(int left) {
        return left == 0 ? 0 : CompletableFuture.supplyAsync(() -> depth(left - 1)).join() + 1;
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
