package org.apache.curator.framework.recipes.cache;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.curator.utils.ZKPaths;

public interface CuratorCacheAccessor {
    Optional<ChildData> get(String path);
    int size();
    Stream<ChildData> stream();

    static Predicate<ChildData> parentPathFilter(String parent) {
        return node -> ZKPaths.getPathAndNode(node.getPath()).getPath().equals(parent);
    }
}
