package com.google.common.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

public class Joiner {
    private final String separator, forNull;
    private final boolean skipsNulls;

    private Joiner(String separator, String forNull, boolean skipsNulls) {
        this.separator = Objects.requireNonNull(separator);
        this.forNull = forNull;
        this.skipsNulls = skipsNulls;
    }

    public static Joiner on(String separator) { return new Joiner(separator, null, false); }
    public static Joiner on(char separator) { return on(String.valueOf(separator)); }

    public Joiner skipNulls() { return new Joiner(separator, null, true); }
    public Joiner useForNull(String text) { return new Joiner(separator, Objects.requireNonNull(text), false); }
    public MapJoiner withKeyValueSeparator(String between) { return new MapJoiner(this, between); }
    public MapJoiner withKeyValueSeparator(char between) { return new MapJoiner(this, String.valueOf(between)); }
    public final String join(Iterable<?> parts) { return join(parts.iterator()); }
    public final String join(Object[] parts) { return join(Arrays.asList(parts)); }
    public final StringBuilder appendTo(StringBuilder text, Iterable<?> parts) { return text.append(join(parts)); }
    public final StringBuilder appendTo(StringBuilder text, Object[] parts) { return text.append(join(parts)); }

    public final String join(Object first, Object second, Object... rest) {
        List<Object> parts = new ArrayList<Object>(Arrays.asList(first, second));
        Collections.addAll(parts, rest);
        return join(parts);
    }

    public final String join(Iterator<?> parts) {
        StringJoiner joined = new StringJoiner(separator);
        while (parts.hasNext()) {
            Object part = parts.next();
            if (part != null || !skipsNulls) joined.add(text(part));
        }
        return joined.toString();
    }

    private String text(Object part) { return part == null ? Objects.requireNonNull(forNull) : part.toString(); }

    public static final class MapJoiner {
        private final Joiner joiner;
        private final String between;

        private MapJoiner(Joiner joiner, String between) {
            this.joiner = joiner;
            this.between = between;
        }

        public MapJoiner useForNull(String text) { return new MapJoiner(joiner.useForNull(text), between); }

        public String join(Map<?, ?> map) {
            StringJoiner joined = new StringJoiner(joiner.separator);
            map.forEach((key, value) -> joined.add(joiner.text(key) + between + joiner.text(value)));
            return joined.toString();
        }
    }
}
