package org.apache.curator.utils;

public class PathUtils {
    public static void validatePath(String path, boolean isSequential) throws IllegalArgumentException {
        validatePath(isSequential ? path + "1" : path);
    }

    public static String validatePath(String path) throws IllegalArgumentException {
        org.apache.zookeeper.common.PathUtils.validatePath(path);
        return path;
    }
}
