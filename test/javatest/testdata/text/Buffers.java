import java.nio.*;
import java.util.*;
import java.util.concurrent.*;

public class Buffers {
    public static void main(String[] args) throws Exception {
        ByteBuffer buffer = ByteBuffer.allocate(20);
        buffer.putInt(10).putLong(-2).put((byte) 7).putShort((short) 258).put("ab".getBytes());
        show(buffer, Arrays.toString(buffer.array()), buffer.remaining());
        attempt(() -> buffer.putInt(1));
        buffer.flip();
        show(buffer.getInt(), buffer.getLong(), buffer.slice(), buffer.mark().get(), buffer.reset().get(), buffer.getShort(13),
            buffer.hashCode());
        show(buffer.compact().toString(), buffer.flip().order(ByteOrder.LITTLE_ENDIAN).getShort(),
            buffer.equals(ByteBuffer.wrap("ab".getBytes())), buffer.duplicate().order());
        attempt(buffer::getInt);
        attempt(() -> buffer.get(9));
        attempt(() -> buffer.position(9));
        attempt(buffer::reset);
        attempt(() -> buffer.asReadOnlyBuffer().put((byte) 1));
        attempt(() -> ByteBuffer.allocateDirect(1).array());
        show(ByteBuffer.allocate(8).putDouble(1.5).getDouble(0), ByteBuffer.wrap(new byte[5], 1, 2));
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
