package playground.internal;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern of SimpleDateFormat (legacy) or of DateTimeFormatter. The ISO forms use two letters more: f is the
 * shortest fraction of a second, and R a region in brackets.
 */
public final class DatePattern {
    /** A run of one letter, a bracket, or (with the letter 0) literal text. */
    private record Part(char letter, int count, String text) {}

    public final String source;
    private final boolean legacy;

    public DatePattern(String source, boolean legacy) {
        this.source = source;
        this.legacy = legacy;
    }

    /** A point and the digits of the nanoseconds, in as few groups as will hold them. */
    public static String fraction(int nanos, int groupSize) {
        if (nanos == 0) return "";
        String digits = Conventions.zeroPadded(nanos, 9), zeros = "0".repeat(groupSize);
        while (digits.endsWith(zeros)) digits = digits.substring(0, digits.length() - groupSize);
        return "." + digits;
    }

    /** The time of a Date, whose calendar is the Julian one before October 1582. */
    public static ZonedDateTime gregorian(long millis, ZoneId zone) {
        if (millis < -12219292800000L) throw Machine.unsupported("a Date before 1582");
        return Instant.ofEpochMilli(millis).atZone(zone);
    }

    public DatePattern checked() {
        for (Part part : parts()) {
            if (part.letter != 0 && (legacy ? "GyYMLwWDdFEuaHkKhmsSzZX"
                : "GuyDMLdgQqYwWEecFaBhKkHmsSAnNVvzOXxZp[]").indexOf(part.letter) < 0) {
                throw new IllegalArgumentException(legacy ? "Illegal pattern character '" + part.letter + "'"
                    : "Unknown pattern letter: " + part.letter);
            }
            if (!legacy && part.count > 2 && "dhHkKms".indexOf(part.letter) >= 0) {
                throw new IllegalArgumentException("Too many pattern letters: " + part.letter);
            }
        }
        return this;
    }

    private ArrayList<Part> parts() {
        ArrayList<Part> parts = new ArrayList<>();
        for (int at = 0, end; at < source.length(); at = end) {
            char c = source.charAt(at);
            end = at + 1;
            if (c == '\'') {
                while (end < source.length() && (source.charAt(end) != '\'' || end > at + 1 && source.startsWith("''", end))) {
                    end += source.charAt(end) == '\'' ? 2 : 1;
                }
                if (end++ == source.length()) {
                    throw new IllegalArgumentException(legacy ? "Unterminated quote"
                        : "Pattern ends with an incomplete string literal: " + source);
                }
                parts.add(new Part('\0', 0, end == at + 2 ? "'" : source.substring(at + 1, end - 1).replace("''", "'")));
            } else if (c <= 'z' && Character.isLetter(c)) {
                while (end < source.length() && source.charAt(end) == c) end++;
                parts.add(new Part(c, end - at, null));
            } else {
                parts.add(new Part(!legacy && (c == '[' || c == ']') ? c : '\0', 0, String.valueOf(c)));
            }
        }
        return parts;
    }

    /** The index of the bracket that closes the section opened at the index given. */
    private static int closing(ArrayList<Part> parts, int at) {
        while (++at < parts.size() && parts.get(at).letter != ']') {
            if (parts.get(at).letter == '[') at = closing(parts, at);
        }
        return Math.min(at, parts.size());
    }

    private ChronoField field(Part part) {
        return switch (part.letter) {
            case 'G' -> ChronoField.ERA;
            case 'y', 'Y' -> ChronoField.YEAR_OF_ERA;
            case 'u' -> legacy ? ChronoField.DAY_OF_WEEK : ChronoField.YEAR;
            case 'M', 'L' -> ChronoField.MONTH_OF_YEAR;
            case 'D' -> ChronoField.DAY_OF_YEAR;
            case 'd' -> ChronoField.DAY_OF_MONTH;
            case 'E' -> ChronoField.DAY_OF_WEEK;
            case 'a' -> ChronoField.AMPM_OF_DAY;
            case 'H' -> ChronoField.HOUR_OF_DAY;
            case 'k' -> ChronoField.CLOCK_HOUR_OF_DAY;
            case 'K' -> ChronoField.HOUR_OF_AMPM;
            case 'h' -> ChronoField.CLOCK_HOUR_OF_AMPM;
            case 'm' -> ChronoField.MINUTE_OF_HOUR;
            case 's' -> ChronoField.SECOND_OF_MINUTE;
            case 'S', 'n', 'f' -> legacy ? ChronoField.MILLI_OF_SECOND : ChronoField.NANO_OF_SECOND;
            case 'X', 'x', 'Z', 'z', 'V', 'R' -> ChronoField.OFFSET_SECONDS;
            default -> throw Machine.unsupported("the letter " + part.letter + " in the date pattern " + source);
        };
    }

    private static boolean isYear(ChronoField field) { return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA; }

    private static boolean isNamed(Part part) {
        return "GEa".indexOf(part.letter) >= 0 || part.count >= 3 && (part.letter == 'M' || part.letter == 'L');
    }

    private static String[] names(Part part, boolean full, Locale locale) {
        return Conventions.names(part.letter == 'L' ? 'M' : part.letter, full, locale);
    }

    private static int firstValue(Part part) { return part.letter == 'a' || part.letter == 'G' ? 0 : 1; }

    public String format(TemporalAccessor time, Locale locale) {
        ArrayList<Part> parts = parts();
        return format(parts, 0, parts.size(), time, locale);
    }

    private String format(ArrayList<Part> parts, int from, int to, TemporalAccessor time, Locale locale) {
        String text = "";
        for (int at = from; at < to; at++) {
            Part part = parts.get(at);
            if (part.letter != '[') {
                text += part.letter == 0 ? part.text : format(part, time, locale);
                continue;
            }
            try {
                text += format(parts, at + 1, at = closing(parts, at), time, locale);
            } catch (DateTimeException e) {
                // An optional section is left out if a field of it is missing.
            }
        }
        return text;
    }

    private String format(Part part, TemporalAccessor time, Locale locale) {
        ChronoField field = field(part);
        int value = time.get(field);
        if (isNamed(part)) return names(part, part.count >= 4, locale)[value - firstValue(part)];
        if (field == ChronoField.OFFSET_SECONDS) return formatZone(part, value, ZonedDateTime.from(time).getZone());
        if (part.letter == 'f') return fraction(value, 1);
        if (part.letter == 'S' && !legacy) return Conventions.zeroPadded(value, 9).substring(0, part.count);
        if (part.letter == 'Y') value = LocalDate.from(time).with(TemporalAdjusters.nextOrSame(DayOfWeek.SATURDAY)).getYear();
        return Conventions.zeroPadded(part.count == 2 && isYear(field) ? value % 100 : value, part.count);
    }

    private String formatZone(Part part, int offset, ZoneId zone) {
        if (part.letter == 'R') return zone instanceof ZoneOffset ? "" : "[" + zone + "]";
        if (part.letter == 'V') return zone.getId();
        if (part.letter == 'z') {
            if (part.count >= 4) throw Machine.unsupported("the full name of a time zone");
            return zone.getId().matches("PRC|.*/.*") ? Zone.region(zone.getId()).abbreviation : zone.getId();
        }
        if (offset == 0 && part.letter == 'X') return "Z";
        String text = offset == 0 ? "+00:00" : Zone.describe(offset);
        if (part.letter != 'Z' && part.count == 1 && (legacy || text.endsWith("00"))) return text.substring(0, 3);
        return part.letter != 'Z' && part.count >= 3 ? text : text.replace(":", "");
    }

    public ParsedDate parse(String text, Locale locale) {
        ArrayList<Part> parts = parts();
        ParsedDate parsed = new ParsedDate();
        parsed.failed = !parse(parts, 0, parts.size(), text, parsed, locale);
        return parsed;
    }

    private boolean parse(ArrayList<Part> parts, int from, int to, String text, ParsedDate parsed, Locale locale) {
        for (int at = from; at < to; at++) {
            Part part = parts.get(at);
            if (part.letter == '[') {
                int before = parsed.position;
                if (!parse(parts, at + 1, at = closing(parts, at), text, parsed, locale)) parsed.position = before;
            } else if (part.letter == 0) {
                if (!text.startsWith(part.text, parsed.position)) return false;
                parsed.position += part.text.length();
            } else {
                while (legacy && text.startsWith(" ", parsed.position)) parsed.position++;
                boolean abutting = at + 1 < to && parts.get(at + 1).count > 0 && !isNamed(parts.get(at + 1))
                    && field(parts.get(at + 1)) != ChronoField.OFFSET_SECONDS;
                boolean found = isNamed(part) ? parseName(part, text, parsed, locale)
                    : field(part) == ChronoField.OFFSET_SECONDS ? parseZone(part, text, parsed) : parseNumber(part, abutting, text, parsed);
                if (!found) return false;
            }
        }
        return true;
    }

    private boolean parseName(Part part, String text, ParsedDate parsed, Locale locale) {
        for (boolean full : legacy ? new boolean[] {true, false} : new boolean[] {part.count >= 4}) {
            String[] names = names(part, full, locale);
            for (int i = names.length - 1; i >= 0; i--) {
                if (text.regionMatches(legacy, parsed.position, names[i], 0, names[i].length())) {
                    return parsed.take(field(part), i + firstValue(part), names[i].length());
                }
            }
        }
        return false;
    }

    private boolean parseZone(Part part, String text, ParsedDate parsed) {
        String form = part.letter == 'R' ? "\\[(.+)]" : "zV".indexOf(part.letter) >= 0 ? "([-+\\w/:]+)" : "(Z|[-+]\\d\\d(:?\\d\\d)?)";
        Matcher found = Pattern.compile(form).matcher(text).region(parsed.position, text.length());
        if (!found.lookingAt()) return false;
        ZoneId zone = ZoneId.of(found.group(1));
        if (zone instanceof ZoneOffset offset) {
            return parsed.take(ChronoField.OFFSET_SECONDS, offset.getTotalSeconds(), found.group().length());
        }
        parsed.zone = zone;
        parsed.position = found.end();
        return true;
    }

    private boolean parseNumber(Part part, boolean abutting, String text, ParsedDate parsed) {
        if (part.letter == 'Y') throw Machine.unsupported("parsing the letter Y in the date pattern " + source);
        boolean free = part.letter == 'f' || !abutting && (legacy || part.count == 1 && part.letter != 'S');
        if (part.letter == 'f' && !text.startsWith(".", parsed.position++)) return false;
        int begin = parsed.position, end = begin;
        while (end < text.length() && end - begin < (free ? 9 : part.count) && Character.isDigit(text.charAt(end))) end++;
        if (end - begin < (free || legacy ? 1 : part.count)) return false;
        String digits = text.substring(begin, end);
        if (!legacy && (part.letter == 'f' || part.letter == 'S')) digits += "0".repeat(9 - digits.length());
        int value = Integer.parseInt(digits);
        if (isYear(field(part)) && digits.length() == 2 && (legacy ? part.count <= 2 : part.count == 2)) {
            int first = legacy ? LocalDate.now().getYear() - 80 : 2000;
            value = first + Math.floorMod(value - first, 100);
        }
        return parsed.take(field(part), value, end - begin);
    }
}
