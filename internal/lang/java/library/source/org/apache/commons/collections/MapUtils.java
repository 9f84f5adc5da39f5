package org.apache.commons.collections;

import java.util.Map;

public class MapUtils {
    public MapUtils() {}

    public static boolean isEmpty(Map map) { return map == null || map.isEmpty(); }
    public static boolean isNotEmpty(Map map) { return !isEmpty(map); }
}
