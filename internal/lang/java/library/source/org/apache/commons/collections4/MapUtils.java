package org.apache.commons.collections4;

import java.util.Map;

public class MapUtils {
    private MapUtils() {}

    public static boolean isEmpty(Map<?, ?> map) { return map == null || map.isEmpty(); }
    public static boolean isNotEmpty(Map<?, ?> map) { return !isEmpty(map); }
}
