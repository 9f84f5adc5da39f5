package java.io;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import playground.internal.Machine;

public class ObjectOutputStream extends OutputStream implements ObjectOutput {
    private final DataOutputStream out;
    /** Primitive values that wait to be written as one block. */
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    /** A class stands for its description. */
    private final IdentityHashMap<Object, Integer> handles = new IdentityHashMap<>();

    public ObjectOutputStream(OutputStream out) throws IOException {
        this.out = new DataOutputStream(out);
        this.out.writeInt(SerialClass.MAGIC);
    }

    public void write(int b) throws IOException {
        if (block.size() == 1024) endBlock();
        block.write(b);
    }

    private void endBlock() throws IOException {
        if (block.size() == 0) return;
        out.write(block.size() > 255 ? SerialClass.LONG_BLOCK : SerialClass.BLOCK);
        if (block.size() > 255) out.writeInt(block.size());
        else out.write(block.size());
        block.writeTo(out);
        block.reset();
    }

    public void flush() throws IOException {
        endBlock();
        out.flush();
    }

    public void close() throws IOException {
        endBlock();
        out.close();
    }

    private boolean writeKnown(Object object) throws IOException {
        Integer handle = handles.get(object);
        if (object == null || handle != null) out.write(object == null ? SerialClass.NULL : SerialClass.REFERENCE);
        if (handle != null) out.writeInt(handle);
        return object == null || handle != null;
    }

    private void assignHandle(Object object) { handles.put(object, SerialClass.FIRST_HANDLE + handles.size()); }

    public final void writeObject(Object object) throws IOException {
        endBlock();
        if (object instanceof Class) throw Machine.unsupported("serializing a Class");
        if (writeKnown(object)) return;
        if (object instanceof String text) {
            writeString(text);
            return;
        }
        Class<?> type = object instanceof Enum<?> constant ? constant.getDeclaringClass() : object.getClass();
        if (!(object instanceof Serializable)) throw new NotSerializableException(type.getName());
        out.write(type.isEnum() ? SerialClass.ENUM : type.isArray() ? SerialClass.ARRAY : SerialClass.OBJECT);
        writeClass(type);
        assignHandle(object);
        if (object instanceof Enum<?> constant) {
            writeString(new String(constant.name()));
        } else if (type.isArray()) {
            int length = java.lang.reflect.Array.getLength(object);
            out.writeInt(length);
            for (int i = 0; i < length; i++) writeSlot(object, i, type.getComponentType());
        } else {
            writeFields(object, type);
        }
    }

    private void writeString(String text) throws IOException {
        assignHandle(text);
        byte[] bytes = ModifiedUtf8.encode(text);
        out.write(bytes.length > 0xffff ? SerialClass.LONG_STRING : SerialClass.STRING);
        if (bytes.length > 0xffff) out.writeLong(bytes.length);
        else out.writeShort(bytes.length);
        out.write(bytes);
    }

    private void writeClass(Class<?> type) throws IOException {
        if (writeKnown(Serializable.class.isAssignableFrom(type) ? type : null)) return;
        SerialClass serial = new SerialClass(type);
        assignHandle(type);
        out.write(SerialClass.CLASS);
        out.writeUTF(type.getName());
        out.writeLong(serial.version);
        out.write(serial.flags);
        out.writeShort(serial.fields.size());
        for (SerialClass.Field field : serial.fields) {
            String descriptor = SerialClass.descriptor(field.type());
            out.write(descriptor.charAt(0));
            out.writeUTF(field.name());
            if (!field.type().isPrimitive()) writeObject(descriptor.intern());
        }
        out.write(SerialClass.END);
        writeClass(type.getSuperclass());
    }

    private void writeFields(Object object, Class<?> type) throws IOException {
        if (!Serializable.class.isAssignableFrom(type)) return;
        writeFields(object, type.getSuperclass());
        SerialClass serial = new SerialClass(type);
        if ((serial.flags & SerialClass.HAS_CONTENTS) != 0) writeContents(object);
        else for (SerialClass.Field field : serial.fields) writeSlot(object, field.slot(), field.type());
    }

    private void writeSlot(Object object, int slot, Class<?> type) throws IOException {
        if (!type.isPrimitive()) {
            writeObject(SerialClass.getObject(object, slot));
            return;
        }
        long bits = SerialClass.getBits(object, slot);
        if (type == long.class || type == double.class) out.writeLong(bits);
        else if (type == float.class) out.writeFloat((float) Double.longBitsToDouble(bits));
        else if (type == int.class) out.writeInt((int) bits);
        else if (type == short.class || type == char.class) out.writeShort((int) bits);
        else out.write((int) bits);
    }

    /** The size of a hash table that has grown from the default. */
    private static int capacityFor(int size) { return Math.max(16, Integer.highestOneBit((size * 4 - 1) / 3) * 2); }

    private void writeContents(Object object) throws IOException {
        if (object instanceof Date date) {
            writeLong(date.getTime());
        } else if (object instanceof Map<?, ?> map) {
            out.writeFloat(0.75f);
            out.writeInt(map.isEmpty() ? 0 : capacityFor(map.size()) / 4 * 3);
            writeInt(capacityFor(map.size()));
            writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeObject(entry.getKey());
                writeObject(entry.getValue());
            }
        } else {
            Collection<?> items = (Collection<?>) object;
            if (items instanceof ArrayList) out.writeInt(items.size());
            if (items instanceof Set) {
                writeInt(capacityFor(items.size()));
                writeFloat(0.75f);
            }
            writeInt(items.size());
            for (Object item : items) writeObject(item);
        }
        endBlock();
        out.write(SerialClass.END);
    }
}
