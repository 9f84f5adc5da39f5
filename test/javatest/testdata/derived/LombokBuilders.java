import java.util.List;
import java.util.Map;
import java.util.Set;
import lombok.*;

public class LombokBuilders {
    @Data @Builder(toBuilder = true) @NoArgsConstructor @AllArgsConstructor
    static class Config {
        String hosts;
        @Builder.Default int timeout = 3000;
        int retries = 3;
        long[] ids;
    }

    @Value @Builder(builderMethodName = "start", buildMethodName = "done", setterPrefix = "with")
    static class Node<T> {
        @NonNull String path;
        T data;
        @Singular List<String> children;
        @Singular("tag") Set<String> labels;
        @Singular Map<String, Integer> properties;
    }

    @ToString
    static class Sum {
        final int total;

        @Builder Sum(int a, int b) { total = a + b; }

        public static class SumBuilder {
            private int b = 10;

            public SumBuilder both(int n) { return a(n).b(n); }
        }
    }

    @Builder(builderClassName = "Greeter") static String greet(String name) { return "hello " + name; }

    public static void main(String[] args) {
        Config config = Config.builder().hosts("a:2181").ids(new long[] {1}).build();
        System.out.println(config + " " + new Config() + " " + config.toBuilder().timeout(1).build());
        System.out.println(config.toBuilder());
        Node.NodeBuilder<Integer> builder = Node.<Integer>start().withPath("/a").withData(1);
        System.out.println(builder + " " + builder.done());
        Node<Integer> node = builder.withChild("x").withChildren(List.of("y")).withTag("z").withTag("a").withProperty("k", 1).done();
        System.out.println(node + " " + builder.clearChildren().done().getChildren());
        try {
            node.getChildren().add("z");
        } catch (UnsupportedOperationException e) {
            System.out.println("unmodifiable");
        }
        try {
            Node.start().done();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(Sum.builder().a(1).build() + " " + Sum.builder().both(2).build() + " " + builder().name("you").build());
    }
}
