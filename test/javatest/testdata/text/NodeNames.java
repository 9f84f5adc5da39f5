import java.io.*;
import java.nio.charset.*;
import java.util.concurrent.*;

public class NodeNames {
    public static void main(String[] args) throws Exception {
        String name = java.net.URLEncoder.encode("dubbo://10.0.0.1:20880/服务?a=1 2&b=*_~$", "UTF-8");
        show(File.separator + "providers" + File.separatorChar + name, java.net.URLDecoder.decode(name, StandardCharsets.UTF_8));
        attempt(() -> java.net.URLDecoder.decode("100%", "UTF-8"));
        java.util.zip.CRC32 checksum = new java.util.zip.CRC32();
        checksum.update(name.getBytes());
        show(checksum.getValue(), String.format("lock-%010d", 42), Long.parseLong("lock-0000000042".substring("lock-".length())),
            "0x" + Long.toHexString(72057594037927937L));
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
