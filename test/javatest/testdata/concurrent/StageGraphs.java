import java.util.*;
import java.util.concurrent.*;

public class StageGraphs {
    public static void main(String[] args) throws Exception {
        Random random = new Random(7);
        for (int round = 0; round < 150; round++) {
            List<CompletableFuture<Integer>> all = new ArrayList<>();
            for (int i = 0; i < 3; i++) all.add(new CompletableFuture<>());
            StringBuilder log = new StringBuilder();
            for (int i = 3; i < 12; i++) {
                if (random.nextInt(8) == 0) all.get(random.nextInt(3)).complete(i);
                all.add(stage(random.nextInt(10), i, all.get(random.nextInt(i)), all.get(random.nextInt(i)), log));
            }
            for (int i = 0; i < 3; i++) {
                if (random.nextInt(4) == 0) all.get(i).completeExceptionally(new Error("e" + i));
                else all.get(i).complete(i);
                log.append("| ");
            }
            for (CompletableFuture<Integer> stage : all) log.append(stage.handle((value, e) -> e == null ? value : e.getMessage()).getNow("pending")).append(',');
            System.out.println(log);
        }
    }

    static CompletableFuture<Integer> stage(int kind, int id, CompletableFuture<Integer> a, CompletableFuture<Integer> b, StringBuilder log) {
        java.util.function.UnaryOperator<Integer> ran = value -> {
            log.append(id).append(':').append(kind).append(' ');
            return value;
        };
        return switch (kind) {
            case 0 -> a.thenApply(n -> ran.apply(n + 1));
            case 1 -> a.thenApply(n -> { throw new Error("s" + ran.apply(id)); });
            case 2 -> a.exceptionally(e -> ran.apply(-id));
            case 3 -> a.handle((n, e) -> ran.apply(e == null ? n : 0));
            case 4 -> a.whenComplete((n, e) -> ran.apply(n));
            case 5 -> a.thenCombine(b, (x, y) -> ran.apply(x * 10 + y));
            case 6 -> a.applyToEither(b, ran);
            case 7 -> a.thenCompose(n -> ran.apply(n) == null ? a : b);
            case 8 -> a.thenApplyAsync(ran, Runnable::run);
            default -> a.exceptionallyCompose(e -> ran.apply(0) == null ? a : b);
        };
    }
}
