import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: the clients take orders one after another. */
public class InTurn {
    private static boolean fell;

    public static void main(String[] turns) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        IdGenerator generator = new IdGenerator(zk);
        for (String word : turns) {
            int turn = Integer.parseInt(word);
            long before = turn == 1 ? -1 : Long.parseLong(
                Playground.store.await("order " + (turn - 1)));
            long id = generator.nextId();
            fell |= id <= before;
            Playground.store.set("order " + turn, String.valueOf(id));
        }
        Thread.sleep(Long.MAX_VALUE);
    }
}
