package com.google.common.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class Splitter {
    /** Gives the start and the end of the first separator from a place on, or null. */
    private interface Finder {
        int[] find(String text, int from);
    }

    private final Finder finder;
    private final boolean trims, omitsEmpty;
    private final int limit;

    private Splitter(Finder finder, boolean trims, boolean omitsEmpty, int limit) {
        this.finder = finder;
        this.trims = trims;
        this.omitsEmpty = omitsEmpty;
        this.limit = limit;
    }

    private static Splitter by(Finder finder) { return new Splitter(finder, false, false, Integer.MAX_VALUE); }
    public static Splitter on(char separator) { return on(String.valueOf(separator)); }
    public static Splitter onPattern(String separator) { return on(Pattern.compile(separator)); }

    public static Splitter on(String separator) {
        Preconditions.checkArgument(!separator.isEmpty(), "The separator may not be the empty string.");
        return by((text, from) -> {
            int at = text.indexOf(separator, from);
            return at < 0 ? null : new int[] {at, at + separator.length()};
        });
    }

    public static Splitter on(Pattern separator) {
        Preconditions.checkArgument(!separator.matcher("").matches(), "The pattern may not match the empty string: %s",
                separator);
        return by((text, from) -> {
            Matcher matcher = separator.matcher(text);
            boolean found = matcher.find(from);
            if (found && matcher.end() == from) found = from < text.length() && matcher.find(from + 1);
            return found ? new int[] {matcher.start(), matcher.end()} : null;
        });
    }

    public static Splitter fixedLength(int length) {
        Preconditions.checkArgument(length > 0, "The length may not be less than 1");
        return by((text, from) -> length < text.length() - from ? new int[] {from + length, from + length} : null);
    }

    public Splitter trimResults() { return new Splitter(finder, true, omitsEmpty, limit); }
    public Splitter omitEmptyStrings() { return new Splitter(finder, trims, true, limit); }
    public MapSplitter withKeyValueSeparator(String between) { return withKeyValueSeparator(on(between)); }
    public MapSplitter withKeyValueSeparator(char between) { return withKeyValueSeparator(on(between)); }
    public MapSplitter withKeyValueSeparator(Splitter entries) { return new MapSplitter(this, entries); }
    public Iterable<String> split(CharSequence text) { return splitToList(text); }
    public Stream<String> splitToStream(CharSequence text) { return splitToList(text).stream(); }

    public Splitter limit(int most) {
        Preconditions.checkArgument(most > 0, "must be greater than zero: %s", most);
        return new Splitter(finder, trims, omitsEmpty, most);
    }

    public List<String> splitToList(CharSequence sequence) {
        String text = sequence.toString();
        List<String> parts = new ArrayList<String>();
        for (int from = 0; from >= 0 && parts.size() < limit; ) {
            int[] separator = finder.find(text, from);
            String part = trimmed(text.substring(from, separator == null ? text.length() : separator[0]));
            if (!omitsEmpty || !part.isEmpty()) {
                parts.add(parts.size() == limit - 1 ? trimmed(text.substring(from)) : part);
            }
            from = separator == null ? -1 : separator[1];
        }
        return Collections.unmodifiableList(parts);
    }

    private String trimmed(String part) { return trims ? part.strip() : part; }

    public static final class MapSplitter {
        private final Splitter outer, inner;

        private MapSplitter(Splitter outer, Splitter inner) {
            this.outer = outer;
            this.inner = inner;
        }

        public Map<String, String> split(CharSequence text) {
            Map<String, String> map = new LinkedHashMap<String, String>();
            for (String entry : outer.split(text)) {
                List<String> pair = inner.splitToList(entry);
                Preconditions.checkArgument(pair.size() == 2, "Chunk [%s] is not a valid entry", entry);
                Preconditions.checkArgument(map.put(pair.get(0), pair.get(1)) == null, "Duplicate key [%s] found.",
                        pair.get(0));
            }
            return Collections.unmodifiableMap(map);
        }
    }
}
