import java.io.*;
import java.nio.charset.*;
import java.util.*;
import java.util.concurrent.*;

public class Readers {
    public static void main(String[] args) throws Exception {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream("一\r\ntwo\n\nlast".getBytes()),
            StandardCharsets.UTF_8))) {
            show((char) reader.read(), reader.ready());
            for (String line; (line = reader.readLine()) != null;) show(line);
            show(reader.read());
            reader.close();
            attempt(reader::readLine);
        }
        show(new BufferedReader(new StringReader("a\nb\n")).lines().map(String::toUpperCase).toList(),
            new BufferedReader(new InputStreamReader(System.in)) != null);
        InputStream in = new BufferedInputStream(new ByteArrayInputStream(new byte[] {1, -2, 3, 4, 5, 6}));
        byte[] two = new byte[2];
        show(in.read(), in.read(), in.skip(1), in.available(), in.read(two), Arrays.toString(two), Arrays.toString(in.readAllBytes()),
            in.read(two));
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
