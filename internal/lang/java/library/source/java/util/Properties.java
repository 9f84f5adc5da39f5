package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;

public class Properties extends Hashtable<Object, Object> {
    protected volatile Properties defaults;

    public Properties() { this(8); }

    public Properties(int capacity) { super(new ConcurrentHashMap<Object, Object>(capacity), true); }

    public Properties(Properties defaults) {
        this(8);
        this.defaults = defaults;
    }

    public synchronized Object setProperty(String key, String value) { return put(key, value); }
    public Enumeration<?> propertyNames() { return withDefaults(new Hashtable<Object, Object>()).keys(); }
    public void list(PrintStream out) { listing().forEach(line -> out.println(line)); }
    public void list(PrintWriter out) { listing().forEach(line -> out.println(line)); }
    public void store(Writer out, String comments) throws IOException { write(out, comments, false); }

    public void store(OutputStream out, String comments) throws IOException {
        write(new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), comments, true);
    }

    public String getProperty(String key) {
        if (get(key) instanceof String value) return value;
        return defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public Set<String> stringPropertyNames() {
        Set<String> names = new HashSet<String>();
        for (Object key : withDefaults(new LinkedHashMap<Object, Object>()).keySet()) {
            if (key instanceof String name && getProperty(name) != null) names.add(name);
        }
        return Collections.unmodifiableSet(names);
    }

    public synchronized void load(InputStream in) throws IOException {
        Objects.requireNonNull(in, "inStream parameter is null");
        PropertiesFormat.read(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1), this);
    }

    public synchronized void load(Reader in) throws IOException {
        Objects.requireNonNull(in, "reader parameter is null");
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[1024];
        for (int count; (count = in.read(chunk)) > 0; ) text.append(chunk, 0, count);
        PropertiesFormat.read(text.toString(), this);
    }

    private <M extends Map<Object, Object>> M withDefaults(M all) {
        if (defaults != null) defaults.withDefaults(all);
        forEach((key, value) -> all.put(key, value));
        return all;
    }

    private List<String> listing() {
        List<String> lines = new ArrayList<String>();
        lines.add("-- listing properties --");
        for (Map.Entry<Object, Object> e : withDefaults(new HashMap<Object, Object>()).entrySet()) {
            String value = (String) e.getValue();
            lines.add(e.getKey() + "=" + (value.length() > 40 ? value.substring(0, 37) + "..." : value));
        }
        return lines;
    }

    private void write(Writer out, String comments, boolean ascii) throws IOException {
        if (comments != null) out.write(PropertiesFormat.comment(comments));
        out.write("#" + new Date() + "\n");
        for (Map.Entry<Object, Object> e : entrySet()) {
            out.write(PropertiesFormat.escape((String) e.getKey(), true, ascii) + "="
                    + PropertiesFormat.escape((String) e.getValue(), false, ascii) + "\n");
        }
        out.flush();
    }
}
