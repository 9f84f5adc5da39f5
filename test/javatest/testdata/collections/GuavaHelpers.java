import com.google.common.base.Charsets;
import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.*;
import java.util.*;
import java.util.concurrent.*;

public class GuavaHelpers {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<String> list = Lists.newArrayList("c", "a", "b");
        Map<String, Integer> map = Maps.newHashMap();
        map.put("x", 1);
        Set<String> set = Sets.newHashSet("lock", "b", "queue", "a"), other = Sets.newTreeSet(list);
        print(Lists.reverse(list), Lists.partition(list, 2), Lists.transform(list, s -> s + s), set,
                Lists.newArrayList(set));
        print(Sets.union(set, other), Sets.intersection(set, other), Sets.difference(set, other).immutableCopy(),
                Sets.symmetricDifference(set, other).size());
        print(Joiner.on(",").join(list), Joiner.on('/').skipNulls().join("a", null, 2),
                Joiner.on("").useForNull("?").join(new Object[] {null, 1}),
                Joiner.on("&").withKeyValueSeparator("=").join(map));
        print(Splitter.on(',').split("a,,b, c,"),
                Splitter.on(",").trimResults().omitEmptyStrings().limit(2).splitToList(",, a , b,c "),
                Splitter.fixedLength(2).split("abcde"));
        print(Splitter.onPattern("\\s+").split("a  b"), Splitter.on(';').withKeyValueSeparator('=').split("b=1;a=2"),
                "中".getBytes(Charsets.UTF_8).length);
        print(Strings.isNullOrEmpty(""), Strings.nullToEmpty(null), Strings.padStart("7", 3, '0'),
                Strings.padEnd("abc", 2, '.'), Strings.repeat("ab", 2));
        attempt(() -> Preconditions.checkArgument(false, "bad %s", 1, 2));
        attempt(() -> Preconditions.checkState(false, "state"));
        show(() -> Preconditions.checkNotNull(null, "%s is null", "zk"));
        show(() -> Preconditions.checkElementIndex(3, 3));
        ImmutableMap<String, Integer> frozen = ImmutableMap.<String, Integer>builder().put("z", 0).putAll(map).build();
        print(ImmutableList.of(3, 1, 2).reverse(), ImmutableSet.of("z", "a", "z"), frozen, frozen.keySet().asList(),
                ImmutableList.copyOf(list).equals(list), ImmutableList.of());
        show(() -> frozen.put("a", 1));
        show(() -> ImmutableList.builder().add(1).add(2, 3).build().remove(0));
        show(() -> ImmutableMap.of("a", 1, "a", 2));
    }
}
