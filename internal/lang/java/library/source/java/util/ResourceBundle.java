package java.util;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import playground.internal.Machine;

/** Bundles are .properties files, never classes. */
public abstract class ResourceBundle {
    private final Properties entries = new Properties();

    private ResourceBundle() {}

    public static final ResourceBundle getBundle(String name) { return getBundle(name, Locale.getDefault()); }

    public static final ResourceBundle getBundle(String name, Locale locale) {
        ResourceBundle bundle = new ResourceBundle() {};
        String path = name.replace('.', '/');
        boolean hasBase = bundle.load(path);
        boolean hasLocale = bundle.load(path, locale) || !locale.toString().isEmpty() && bundle.load(path, Locale.getDefault());
        if (hasBase || hasLocale) return bundle;
        throw new MissingResourceException("Can't find bundle for base name " + name + ", locale " + locale, name + "_" + locale, "");
    }

    private boolean load(String path, Locale locale) { return load(path + "_" + locale.getLanguage()) | load(path + "_" + locale); }

    private boolean load(String path) {
        byte[] data = Machine.resource(path + ".properties");
        if (data == null) return false;
        String text = new String(data, StandardCharsets.UTF_8);
        try {
            entries.load(new StringReader(text.indexOf(0xfffd) < 0 ? text : new String(data, StandardCharsets.ISO_8859_1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    public boolean containsKey(String key) { return entries.containsKey(key); }
    public final Object getObject(String key) { return getString(key); }

    public final String getString(String key) {
        if (containsKey(key)) return entries.getProperty(key);
        String type = "java.util.PropertyResourceBundle";
        throw new MissingResourceException("Can't find resource for bundle " + type + ", key " + key, type, key);
    }

    public Set<String> keySet() {
        Set<String> keys = new HashSet<>();
        for (Object key : entries.keySet()) keys.add((String) key);
        return keys;
    }
}
