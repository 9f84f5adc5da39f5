import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class Serializing {
    public static void main(String[] args) throws Exception {
        Worker worker = new Worker();
        worker.self = worker;
        byte[] bytes = write(worker);
        show(Base64.getEncoder().encodeToString(bytes));
        Worker copy = (Worker) read(bytes);
        show(copy.id, copy.name, copy.load, copy.ready, copy.mark, copy.secret, copy.role == Role.LEADER, copy.self == copy, copy.boxes,
            copy.settings, copy.tags, copy.since.getTime(), copy.address);
        Object[] arrays = {new int[] {1, -2}, new String[][] {{"a", null}}, new float[] {1.5f}, new byte[] {-1},
            "锁".repeat(30000).length()};
        show(write(arrays).length, Arrays.deepToString((Object[]) read(write(arrays))), read(write("锁".repeat(30000))).hashCode());
        attempt(() -> write(new Object()));
        attempt(() -> read("plain text".getBytes()));
        attempt(() -> read(new byte[0]));
        ByteArrayOutputStream mixed = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(mixed)) {
            out.writeInt(7);
            out.writeObject("between");
            out.writeUTF("last");
        }
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(mixed.toByteArray()));
        show(mixed.size(), in.readInt(), in.readObject(), in.readUTF());
    }

    enum Role { FOLLOWER, LEADER }

    record Address(String host, int port) implements Serializable {}

    static class Member implements Serializable {
        private static final long serialVersionUID = 1L;
        long id = -7;
    }

    static class Worker extends Member {
        private static final long serialVersionUID = 42L;
        String name = "工人";
        double load = 0.5;
        boolean ready = true;
        char mark = '中';
        transient String secret = "hidden";
        Role role = Role.LEADER;
        Worker self;
        List<Object> boxes = new ArrayList<>(List.of(1, 2L, 'c', 1.5f, (short) -1, true, new UUID(1, 2)));
        Map<String, List<Integer>> settings = new HashMap<>();
        Set<String> tags = new HashSet<>(List.of("x", "b", "e"));
        Date since = new Date(1234);
        Address address = new Address("zk1", 2181);

        Worker() { settings.put("ports", new LinkedList<>(List.of(1, 2))); }
    }

    static byte[] write(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return bytes.toByteArray();
    }

    static Object read(byte[] bytes) throws Exception { return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject(); }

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
