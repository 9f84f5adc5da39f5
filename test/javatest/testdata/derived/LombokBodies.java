import java.io.IOException;
import lombok.Cleanup;
import lombok.NonNull;
import lombok.SneakyThrows;
import lombok.Synchronized;
import lombok.experimental.UtilityClass;
import lombok.extern.java.Log;
import lombok.extern.slf4j.Slf4j;
import lombok.val;

@Log
public class LombokBodies {
    private final Object guard = new Object();

    @Slf4j(topic = "quiet")
    static class Resource {
        final String name;

        @SneakyThrows
        Resource(@NonNull String name) {
            super();
            Thread.sleep(1);
            log.trace("opened {}", name);
            this.name = name;
        }

        void close() { System.out.println("closed " + name); }
        void release() { System.out.println("released " + name); }
    }

    @UtilityClass
    static class Numbers {
        int base = 2;

        int twice(int n) { return base * n; }
    }

    @SneakyThrows(IOException.class)
    static int use(boolean fail) {
        @Cleanup Resource first = new Resource("first");
        @Cleanup Resource none = null;
        @Cleanup("release") val second = new Resource("second");
        if (fail) throw new IOException("failed");
        return 1;
    }

    @Synchronized boolean own() { return Thread.holdsLock(this); }
    @Synchronized("guard") boolean guarded() { return Thread.holdsLock(guard); }
    @Synchronized static boolean shared() { return Thread.holdsLock(LombokBodies.class); }

    public static void main(String[] args) {
        System.out.println(use(false));
        try {
            use(true);
        } catch (Exception e) {
            System.out.println(e);
        }
        try {
            new Resource(null);
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        for (val word : "a b".split(" ")) System.out.println(word.toUpperCase());
        System.out.println(new LombokBodies().own() + " " + new LombokBodies().guarded() + " " + shared());
        System.out.println(log.getName() + " " + Numbers.twice(4));
    }
}
