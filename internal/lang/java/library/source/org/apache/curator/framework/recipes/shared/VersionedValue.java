package org.apache.curator.framework.recipes.shared;

public class VersionedValue<T> {
    private final int version;
    private final T value;

    VersionedValue(int version, T value) {
        this.version = version;
        this.value = value;
    }

    public int getVersion() { return version; }
    public T getValue() { return value; }
}
