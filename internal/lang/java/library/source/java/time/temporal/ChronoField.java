package java.time.temporal;

import java.time.DateTimeException;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(0, 999999999), NANO_OF_DAY(0, 86399999999999L), MICRO_OF_SECOND(0, 999999), MILLI_OF_SECOND(0, 999),
        MILLI_OF_DAY(0, 86399999),
    SECOND_OF_MINUTE(0, 59), SECOND_OF_DAY(0, 86399), MINUTE_OF_HOUR(0, 59), MINUTE_OF_DAY(0, 1439), HOUR_OF_AMPM(0, 11),
        CLOCK_HOUR_OF_AMPM(1, 12),
    HOUR_OF_DAY(0, 23), CLOCK_HOUR_OF_DAY(1, 24), AMPM_OF_DAY(0, 1), DAY_OF_WEEK(1, 7), DAY_OF_MONTH(1, 31), DAY_OF_YEAR(1, 366),
    EPOCH_DAY(-365243219162L, 365241780471L), MONTH_OF_YEAR(1, 12), YEAR_OF_ERA(1, 1000000000), YEAR(-999999999, 999999999), ERA(0, 1),
    INSTANT_SECONDS(Long.MIN_VALUE, Long.MAX_VALUE), OFFSET_SECONDS(-64800, 64800);

    private final long least, greatest;

    ChronoField(long least, long greatest) {
        this.least = least;
        this.greatest = greatest;
    }

    static String camelCase(String name) {
        String joined = "";
        for (String word : name.replace("AMPM", "AM_PM").split("_")) joined += word.charAt(0) + word.substring(1).toLowerCase();
        return joined;
    }

    public long checkValidValue(long value) {
        if (value >= least && value <= greatest) return value;
        String range = least + " - " + (this == DAY_OF_MONTH ? "28/" : this == DAY_OF_YEAR ? "365/" : "") + greatest;
        throw new DateTimeException("Invalid value for " + this + " (valid values " + range + "): " + value);
    }

    public int checkValidIntValue(long value) { return (int) checkValidValue(value); }
    public boolean isTimeBased() { return ordinal() < DAY_OF_WEEK.ordinal(); }
    public boolean isDateBased() { return !isTimeBased() && ordinal() <= ERA.ordinal(); }
    public String toString() { return camelCase(name()); }
}
