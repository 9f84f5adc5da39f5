package org.apache.zookeeper.common;

public class PathUtils {
    public static void validatePath(String path, boolean isSequential) throws IllegalArgumentException {
        validatePath(isSequential ? path + "1" : path);
    }

    public static void validatePath(String path) throws IllegalArgumentException {
        String flaw = path == null ? "Path cannot be null" : flaw(path);
        if (flaw != null) throw new IllegalArgumentException(flaw);
    }

    /** What is wrong with a path, or null. */
    private static native String flaw(String path);

    public static String normalizeFileSystemPath(String path) { return path; }

    public static String getTopNamespace(String path) {
        String[] names = path == null ? new String[0] : path.split("/");
        return names.length < 2 ? null : names[1];
    }
}
