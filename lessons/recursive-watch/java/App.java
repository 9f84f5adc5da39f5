import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Client A. It wants a copy of the children of /w. */
public class App {
    private static final Map<String, String> copy =
        new ConcurrentHashMap<>();

    public static void main(String[] args) throws Exception {
        new Mirror(copy).start();

        Thread.sleep(Long.MAX_VALUE);
    }
}
