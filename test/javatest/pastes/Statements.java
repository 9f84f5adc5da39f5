// No class around it.
final ZooKeeper zk = new ZooKeeper(args[0], 30_000, event -> { });
final String ROOT = "/loose";
int made = 0, spare = 2, sizes[] = {1, 2};
Map<String, Integer> seen = new TreeMap<String, Integer>(), other;

import java.util.*;

void make(String path) throws Exception {
    seen.put(zk.create(ROOT + path, new byte[sizes[made++ % 2]], ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT), made);
}

static class Nested { }
record Pair(int first, int second) { }

if (spare > 1) {
    make("");
} else {
    make("/never");
}
for (int i = 0; i < spare; i++) make("/" + i);
private String text() { return """
    two
      lines"""; }
System.out.println(seen + " " + new Pair(made, spare) + " " + text() + " " + (new Nested() != null));
zk.close(); // the end
