package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private static final int ANYWHERE = 0, PREFIX = 1, WHOLE = 2;

    private Pattern pattern;
    private String text;
    private int[] bounds;
    private boolean found;
    private int regionStart, regionEnd, previousEnd, appended;

    Matcher(Pattern pattern, CharSequence text) {
        usePattern(pattern);
        reset(text);
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public Pattern pattern() { return pattern; }

    public Matcher usePattern(Pattern pattern) {
        this.pattern = pattern;
        bounds = new int[2 * pattern.names.length];
        found = false;
        return this;
    }

    public Matcher reset() { return reset(text); }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        return region(0, text.length());
    }

    public Matcher region(int start, int end) {
        if (start < 0 || start > text.length()) throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > text.length()) throw new IndexOutOfBoundsException("end");
        if (start > end) throw new IndexOutOfBoundsException("start > end");
        regionStart = previousEnd = start;
        regionEnd = end;
        appended = 0;
        found = false;
        return this;
    }

    public int regionStart() { return regionStart; }
    public int regionEnd() { return regionEnd; }

    private boolean search(int from, int anchoring) {
        found = pattern.search(text, regionStart, regionEnd, from, previousEnd, anchoring, bounds);
        if (found) previousEnd = bounds[1];
        return found;
    }

    public boolean matches() { return search(regionStart, WHOLE); }
    public boolean lookingAt() { return search(regionStart, PREFIX); }

    public boolean find() {
        if (found && bounds[0] == bounds[1]) return search(previousEnd + 1, ANYWHERE) || exhaust();
        return search(previousEnd, ANYWHERE);
    }

    private boolean exhaust() {
        previousEnd = regionEnd + 1;
        return false;
    }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset().previousEnd = from;
        return find();
    }

    private int bound(int group, int side, String complaint) {
        if (!found) throw new IllegalStateException(complaint);
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return bounds[2 * group + side];
    }

    private int numberOf(String name, String open, String close) {
        if (!found) throw new IllegalStateException("No match found");
        for (int group = 1; group <= groupCount(); group++) {
            if (name.equals(pattern.names[group])) return group;
        }
        throw new IllegalArgumentException("No group with name " + open + name + close);
    }

    public int groupCount() { return pattern.names.length - 1; }
    public int start() { return start(0); }
    public int start(int group) { return bound(group, 0, "No match available"); }
    public int start(String name) { return start(numberOf(name, "<", ">")); }
    public int end() { return end(0); }
    public int end(int group) { return bound(group, 1, "No match available"); }
    public int end(String name) { return end(numberOf(name, "<", ">")); }
    public String group() { return group(0); }

    public String group(int group) {
        return bound(group, 0, "No match found") < 0 ? null : text.substring(bounds[2 * group], bounds[2 * group + 1]);
    }

    public String group(String name) { return group(numberOf(name, "<", ">")); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.bounds = bounds.clone();
        copy.found = found;
        return copy;
    }

    public Stream<MatchResult> results() {
        return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null);
    }

    private String expand(String replacement) {
        if (!replacement.contains("$") && !replacement.contains("\\")) return replacement;
        StringBuilder expanded = new StringBuilder();
        for (int at = 0, length = replacement.length(); at < length;) {
            char c = replacement.charAt(at++);
            if (c == '\\' && at == length) throw new IllegalArgumentException("character to be escaped is missing");
            if (c != '$') {
                expanded.append(c == '\\' ? replacement.charAt(at++) : c);
                continue;
            }
            if (at == length) throw new IllegalArgumentException("Illegal group reference: group index is missing");
            int group;
            if (replacement.charAt(at) == '{') {
                int begin = ++at;
                while (at < length && Character.digit(replacement.charAt(at), 36) >= 0) at++;
                if (at == begin) throw new IllegalArgumentException("named capturing group has 0 length name");
                if (!replacement.startsWith("}", at)) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
                group = numberOf(replacement.substring(begin, at++), "{", "}");
            } else {
                group = Character.digit(replacement.charAt(at++), 10);
                if (group < 0) throw new IllegalArgumentException("Illegal group reference");
                for (int digit; at < length && (digit = Character.digit(replacement.charAt(at), 10)) >= 0
                    && group * 10 + digit <= groupCount(); at++) {
                    group = group * 10 + digit;
                }
            }
            if (start(group) >= 0) expanded.append(group(group));
        }
        return expanded.toString();
    }

    private String advance(String replacement) {
        String replaced = text.substring(appended, start()).concat(expand(replacement));
        appended = end();
        return replaced;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); }
    public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }
    public String replaceAll(String replacement) { return replaceAll(match -> replacement); }
    public String replaceFirst(String replacement) { return replaceFirst(match -> replacement); }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return reset().find() ? advance(replacer.apply(this)) + text.substring(appended) : text;
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder();
        do {
            out.append(advance(replacer.apply(this)));
        } while (find());
        return appendTail(out).toString();
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart + "," + regionEnd + " lastmatch="
            + (found ? group() : "") + "]";
    }
}
