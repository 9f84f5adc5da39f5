package java.lang.management;

import java.util.Collections;
import java.util.List;
import playground.internal.Machine;

public class ManagementFactory {
    private ManagementFactory() {}

    public static RuntimeMXBean getRuntimeMXBean() {
        return new RuntimeMXBean() {
            // Programs tell their processes apart by this name, and each life of each has its own seed.
            public String getName() { return 1000 + (Machine.seed() * 0x9e3779b97f4a7c15L >>> 43) + "@localhost"; }
            public List<String> getInputArguments() { return Collections.emptyList(); }
        };
    }
}
