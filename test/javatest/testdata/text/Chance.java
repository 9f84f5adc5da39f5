import java.security.*;
import java.util.*;
import java.util.concurrent.*;

public class Chance {
    public static void main(String[] args) throws Exception {
        Set<Object> seen = new HashSet<>();
        boolean inRange = true;
        for (int i = 0; i < 50; i++) {
            UUID id = UUID.randomUUID();
            double x = Math.random();
            int n = ThreadLocalRandom.current().nextInt(10, 20);
            Collections.addAll(seen, id, x, new Random().nextLong(), new SecureRandom().nextLong());
            inRange &= x >= 0 && x < 1 && n >= 10 && n < 20 && id.version() == 4 && id.variant() == 2
                && UUID.fromString(id.toString()).equals(id);
        }
        show(seen.size(), inRange);
        UUID named = UUID.nameUUIDFromBytes("lock".getBytes());
        show(named, named.hashCode(), named.version(), named.getLeastSignificantBits(), named.compareTo(new UUID(1, 2)),
            UUID.fromString("1-2-3-4-5"));
        attempt(() -> UUID.fromString("nonesuch"));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
