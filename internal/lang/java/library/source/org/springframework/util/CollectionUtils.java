package org.springframework.util;

import java.util.Collection;
import java.util.Map;

public abstract class CollectionUtils {
    public CollectionUtils() {}

    public static boolean isEmpty(Collection<?> items) { return items == null || items.isEmpty(); }
    public static boolean isEmpty(Map<?, ?> map) { return map == null || map.isEmpty(); }
}
