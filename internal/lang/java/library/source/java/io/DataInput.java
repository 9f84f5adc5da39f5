package java.io;

public interface DataInput {
    int readUnsignedByte() throws IOException;

    default void readFully(byte[] bytes) throws IOException { readFully(bytes, 0, bytes.length); }

    default void readFully(byte[] bytes, int offset, int length) throws IOException {
        for (int i = 0; i < length; i++) bytes[offset + i] = readByte();
    }

    int skipBytes(int count) throws IOException;
    default boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }
    default byte readByte() throws IOException { return (byte) readUnsignedByte(); }
    default int readUnsignedShort() throws IOException { return readUnsignedByte() << 8 | readUnsignedByte(); }
    default short readShort() throws IOException { return (short) readUnsignedShort(); }
    default char readChar() throws IOException { return (char) readUnsignedShort(); }
    default int readInt() throws IOException { return readUnsignedShort() << 16 | readUnsignedShort(); }
    default long readLong() throws IOException { return (long) readInt() << 32 | readInt() & 0xffffffffL; }
    default float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }
    default double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }
    default String readUTF() throws IOException { return ModifiedUtf8.read(this, readUnsignedShort()); }
}
