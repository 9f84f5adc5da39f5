import java.util.*;
import org.apache.commons.collections4.CollectionUtils;
import org.apache.commons.collections4.MapUtils;

public class CommonsHelpers {
    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<String> a = List.of("x", "lock", "x", "y"), b = List.of("x", "queue");
        print(CollectionUtils.isEmpty(null), CollectionUtils.isNotEmpty(a), MapUtils.isEmpty(Map.of()),
                CollectionUtils.emptyIfNull(null));
        print(CollectionUtils.union(a, b), CollectionUtils.intersection(a, b), CollectionUtils.disjunction(a, b),
                CollectionUtils.subtract(a, b));
        print(CollectionUtils.containsAny(a, b), CollectionUtils.isSubCollection(b, a),
                CollectionUtils.isEqualCollection(b, List.of("queue", "x")));
        print(org.apache.commons.collections.CollectionUtils.isEmpty(a),
                org.apache.commons.collections.CollectionUtils.union(a, b));
        print(org.apache.commons.collections.CollectionUtils.subtract(a, b),
                org.apache.commons.collections.MapUtils.isNotEmpty(null));
    }
}
