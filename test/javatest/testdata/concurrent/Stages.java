import java.util.concurrent.*;

public class Stages {
    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        CompletableFuture<String> text = source.thenApply(n -> n + 1).thenApply(n -> "n=" + n);
        source.thenRun(() -> System.out.println("registered second"));
        source.thenAccept(n -> System.out.println("registered third " + n));
        show("pending", () -> source + " " + text.getNow("none"));
        show("timed", () -> source.get(2, TimeUnit.MILLISECONDS));
        System.out.println(source.complete(1) + " " + source.complete(2) + " " + source.cancel(true) + " " + text.join() + " " + plain(text));

        CompletableFuture<Integer> failed = CompletableFuture.failedFuture(new IllegalStateException("boom"));
        show("get", failed::get);
        show("join", failed::join);
        show("seen directly", () -> failed.handle((value, e) -> e).join());
        show("seen through a stage", () -> failed.thenApply(n -> n).handle((value, e) -> e).join());
        show("suppressed", () -> failed.whenComplete((value, e) -> { throw new Error("too"); }).handle((value, e) -> e.getCause().getSuppressed().length).join());

        CompletableFuture<Integer> cancelled = new CompletableFuture<>(), dependent = cancelled.thenApply(n -> n);
        cancelled.cancel(false);
        show("cancelled", cancelled::join);
        show("its dependent", dependent::get);
        System.out.println(dependent.isCancelled() + " " + plain(dependent));

        CompletableFuture<Integer> head = new CompletableFuture<>(), tail = head;
        for (int i = 0; i < 20_000; i++) tail = tail.thenApply(n -> n + 1);
        head.complete(0);
        System.out.println(tail.join());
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
