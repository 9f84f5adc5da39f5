import java.nio.*;
import java.nio.charset.*;
import java.util.*;

public class Charsets {
    public static void main(String[] args) throws Exception {
        for (String name : new String[] {"utf-8", "UTF8", "ISO-8859-1", "ascii", "UTF-16", "UTF-16LE", "UTF-16BE"}) {
            byte[] bytes = "aé锁😀".getBytes(name);
            show(Charset.forName(name), Arrays.toString(bytes), new String(bytes, name),
                new String("é中".getBytes(), Charset.forName(name)));
        }
        show(new String("plain".getBytes("GBK"), "gbk"), StandardCharsets.UTF_8.decode(ByteBuffer.wrap("节点".getBytes())),
            Charset.defaultCharset());
        Random random = new Random(1);
        byte[] awkward = {0x41, -128, -96, -65, -64, -62, -32, -19, -18, -16, -12, -11, -112, -1};
        for (int i = 0; i < 400; i++) {
            byte[] bytes = new byte[1 + random.nextInt(5)];
            for (int j = 0; j < bytes.length; j++) bytes[j] = awkward[random.nextInt(awkward.length)];
            show(Arrays.toString(bytes), Arrays.toString(new String(bytes).chars().toArray()));
        }
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
