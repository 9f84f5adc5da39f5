package java.lang.management;

import java.util.List;

public interface RuntimeMXBean {
    String getName();
    List<String> getInputArguments();

    default long getPid() { return Long.parseLong(getName().substring(0, getName().indexOf('@'))); }
}
