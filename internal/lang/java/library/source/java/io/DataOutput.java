package java.io;

public interface DataOutput {
    void write(int b) throws IOException;
    void write(byte[] bytes) throws IOException;
    void write(byte[] bytes, int offset, int length) throws IOException;

    default void writeBoolean(boolean value) throws IOException { write(value ? 1 : 0); }
    default void writeByte(int value) throws IOException { write(value); }
    default void writeShort(int value) throws IOException { write(new byte[] {(byte) (value >> 8), (byte) value}); }
    default void writeChar(int value) throws IOException { writeShort(value); }

    default void writeInt(int value) throws IOException {
        write(new byte[] {(byte) (value >> 24), (byte) (value >> 16), (byte) (value >> 8), (byte) value});
    }

    default void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }
    default void writeDouble(double value) throws IOException { writeLong(Double.doubleToLongBits(value)); }

    default void writeLong(long value) throws IOException {
        writeInt((int) (value >> 32));
        writeInt((int) value);
    }

    default void writeBytes(String text) throws IOException {
        for (char c : text.toCharArray()) write(c);
    }

    default void writeChars(String text) throws IOException {
        for (char c : text.toCharArray()) writeShort(c);
    }

    default void writeUTF(String text) throws IOException {
        byte[] bytes = ModifiedUtf8.encode(text);
        if (bytes.length > 0xffff) throw new UTFDataFormatException("encoded string too long: " + bytes.length + " bytes");
        writeShort(bytes.length);
        write(bytes);
    }
}
