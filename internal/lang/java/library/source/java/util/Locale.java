package java.util;

import java.io.Serializable;
import playground.internal.Conventions;
import playground.internal.Machine;

public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en", "US"), UK = new Locale("en", "GB"),
        CANADA = new Locale("en", "CA"), CHINESE = new Locale("zh"), SIMPLIFIED_CHINESE = new Locale("zh", "CN"),
        TRADITIONAL_CHINESE = new Locale("zh", "TW"), CHINA = SIMPLIFIED_CHINESE, PRC = CHINA, TAIWAN = TRADITIONAL_CHINESE,
        FRENCH = new Locale("fr"), FRANCE = new Locale("fr", "FR"), GERMAN = new Locale("de"), GERMANY = new Locale("de", "DE"),
        ITALIAN = new Locale("it"), ITALY = new Locale("it", "IT"), JAPANESE = new Locale("ja"), JAPAN = new Locale("ja", "JP"),
        KOREAN = new Locale("ko"), KOREA = new Locale("ko", "KR");

    private final String language, country;

    public Locale(String language) { this(language, ""); }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale getDefault() { return Conventions.chosen == null ? US : Conventions.chosen; }

    public static void setDefault(Locale locale) {
        Conventions.chosen = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public static Locale forLanguageTag(String tag) {
        if (!tag.matches("\\p{Alpha}{2,3}(-\\p{Alpha}{2})?")) throw Machine.unsupported("Locale " + tag);
        String[] parts = tag.split("-");
        return new Locale(parts[0].equals("und") ? "" : parts[0], parts.length > 1 ? parts[1] : "");
    }

    public String getLanguage() { return language; }
    public String getCountry() { return country; }
    public String toLanguageTag() { return (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country); }
    public String toString() { return country.isEmpty() ? language : language + "_" + country; }

    public boolean equals(Object other) {
        return other instanceof Locale that && language.equals(that.language) && country.equals(that.country);
    }

    public int hashCode() { return (language.hashCode() * 31 * 31 + country.hashCode()) * 31; }
}
