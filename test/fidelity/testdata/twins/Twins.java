import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.*;

/** java Twins PORT CLASS RUNS AT_ONCE METHOD...: runs each method so often, and prints a line for each outcome. */
public class Twins {
    static final Map<String, Class<?>> CLASSES = Map.of("Rows", Rows.class, "Races", Races.class);
    static int atOnce;

    public static void main(String[] args) {
        try {
            Trial.port = Integer.parseInt(args[0]);
            atOnce = Integer.parseInt(args[3]);
            Trial.steady = Trial.plainSession();
            Trial.other = Trial.plainSession();
            System.out.println("version\t" + org.apache.zookeeper.Version.getVersion().split("-")[0]);
            run(CLASSES.get(args[1]), Integer.parseInt(args[2]), Arrays.copyOfRange(args, 4, args.length));
        } catch (Exception e) {
            e.printStackTrace();
            System.exit(1);
        }
        System.exit(0);
    }

    static void run(Class<?> twins, int runs, String[] names) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(atOnce);
        List<Future<String>> lines = new ArrayList<>();
        for (String name : names) {
            Method twin = twins.getDeclaredMethod(name, Trial.class);
            for (int i = 0; i < runs; i++) {
                lines.add(pool.submit(() -> {
                    Trial trial = new Trial();
                    twin.invoke(null, trial);
                    return name + "\t" + trial.finish();
                }));
            }
        }
        for (Future<String> line : lines) System.out.println(line.get());
    }
}
