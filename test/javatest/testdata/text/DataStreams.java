import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class DataStreams {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(-2);
            out.writeLong(1L << 40);
            out.writeUTF("a\0é锁😀");
            out.writeDouble(0.1);
            out.writeBoolean(true);
            out.writeShort(-3);
            out.writeChars("hi");
            show(out.size(), Arrays.toString(bytes.toByteArray()));
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        show(in.readInt(), in.readLong(), in.readUTF().substring(2), in.readDouble(), in.readBoolean(), in.readUnsignedShort(),
            in.readChar());
        attempt(in::readInt);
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
