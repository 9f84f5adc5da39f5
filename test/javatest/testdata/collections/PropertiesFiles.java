import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class PropertiesFiles {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        String text = "# comment\\\n! other\r\nzk.hosts = a:2181,\\\n    b:2181\n  timeout:3000  \nempty\nkey\\ with\\=odd chars\\t\\u4e2d\\\\n\\z\n\nlast=\\";
        Properties defaults = new Properties();
        defaults.setProperty("root", "/locks");
        Properties properties = new Properties(defaults);
        properties.load(new StringReader(text));
        print(properties, properties.getProperty("root"), properties.get("root"), properties.getProperty("none", "-"),
                properties.stringPropertyNames());
        print(Collections.list(properties.propertyNames()));
        properties.load(new ByteArrayInputStream("name=é".getBytes("UTF-8")));
        properties.put("count", 1);
        print(properties.getProperty("name").length(), properties.getProperty("count"), properties.remove("count"));
        properties.list(System.out);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        properties.store(out, "two\nlines");
        List<String> lines = new ArrayList<>(List.of(out.toString().split("\n")));
        lines.remove(2); // the date
        lines.forEach(System.out::println);
        show(() -> {
            properties.load(new StringReader("bad=\\u12"));
            return null;
        });
        Properties many = new Properties();
        for (int i = 0; i < 30; i++) many.setProperty("server." + i * 7, "" + i);
        print(many, many.clone(), many.stringPropertyNames());
    }
}
