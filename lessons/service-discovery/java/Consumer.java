import java.util.List;

/** Calls the providers whose addresses it was last given. */
public class Consumer {
    private static volatile List<String> servers;

    public static void main(String[] args) throws Exception {
        new Discovery().connect();

        Thread.sleep(Long.MAX_VALUE);
    }

    /** Replaces the list with a copy of this one. */
    public static void use(List<String> addresses) {
        servers = List.copyOf(addresses);
    }
}
