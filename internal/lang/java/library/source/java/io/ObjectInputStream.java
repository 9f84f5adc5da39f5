package java.io;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

public class ObjectInputStream extends InputStream implements ObjectInput {
    private final DataInputStream in;
    private final ArrayList<Object> handles = new ArrayList<>();
    private int leftInBlock;

    public ObjectInputStream(InputStream in) throws IOException {
        this.in = new DataInputStream(in);
        int header = this.in.readInt();
        if (header != SerialClass.MAGIC) throw new StreamCorruptedException(String.format("invalid stream header: %08X", header));
    }

    public int read() throws IOException {
        if (leftInBlock == 0) {
            int tag = in.read();
            if (tag != SerialClass.BLOCK && tag != SerialClass.LONG_BLOCK) return -1;
            leftInBlock = tag == SerialClass.BLOCK ? in.readUnsignedByte() : in.readInt();
        }
        leftInBlock--;
        return in.read();
    }

    public int readUnsignedByte() throws IOException {
        int b = read();
        if (b < 0) throw new EOFException();
        return b;
    }

    public int skipBytes(int count) throws IOException { return (int) skip(count); }
    public void close() throws IOException { in.close(); }

    private <T> T remember(T object) {
        handles.add(object);
        return object;
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        int tag = in.readUnsignedByte();
        return switch (tag) {
            case SerialClass.NULL -> null;
            case SerialClass.REFERENCE -> handles.get(in.readInt() - SerialClass.FIRST_HANDLE);
            case SerialClass.STRING -> remember(in.readUTF());
            case SerialClass.LONG_STRING -> remember(ModifiedUtf8.read(in, (int) in.readLong()));
            case SerialClass.CLASS -> readClass();
            case SerialClass.ENUM -> readConstant(((SerialClass) readObject()).type);
            case SerialClass.ARRAY -> readArray(((SerialClass) readObject()).type.getComponentType());
            case SerialClass.OBJECT -> readInstance((SerialClass) readObject());
            default -> throw new StreamCorruptedException(String.format("invalid type code: %02X", tag));
        };
    }

    /** The result has the stream's fields, with our slots. */
    private SerialClass readClass() throws IOException, ClassNotFoundException {
        String name = in.readUTF();
        SerialClass serial = remember(new SerialClass(SerialClass.ofDescriptor(name.startsWith("[") ? name : "L" + name + ";")));
        in.skipBytes(9);
        List<SerialClass.Field> ours = new ArrayList<>(serial.fields);
        serial.fields.clear();
        for (int count = in.readShort(); count > 0; count--) {
            char code = (char) in.readByte();
            String field = in.readUTF();
            Class<?> type = SerialClass.ofDescriptor(code == 'L' || code == '[' ? (String) readObject() : String.valueOf(code));
            serial.fields.add(ours.stream().filter(our -> our.name().equals(field)
                && our.type() == type).findAny().orElse(new SerialClass.Field(field, type, -1)));
        }
        in.readByte();
        serial.parent = (SerialClass) readObject();
        if (serial.parent != null && serial.parent.type != serial.type.getSuperclass()) {
            throw new InvalidClassException(name + "; has another superclass");
        }
        return serial;
    }

    private Object readConstant(Class<?> type) throws IOException, ClassNotFoundException {
        int handle = handles.size();
        remember(null);
        Object name = readObject();
        for (Object constant : type.getEnumConstants()) {
            if (!((Enum<?>) constant).name().equals(name)) continue;
            handles.set(handle, constant);
            return constant;
        }
        throw new InvalidObjectException("enum constant " + name + " does not exist in " + type);
    }

    private Object readArray(Class<?> element) throws IOException, ClassNotFoundException {
        int length = in.readInt();
        Object array = remember(java.lang.reflect.Array.newInstance(element, length));
        for (int i = 0; i < length; i++) readSlot(array, i, element);
        return array;
    }

    private Object readInstance(SerialClass serial) throws IOException, ClassNotFoundException {
        if (serial.type.isArray() || (serial.flags & SerialClass.IS_ENUM) != 0) throw new InvalidClassException("invalid class descriptor");
        boolean hasContents = (serial.flags & SerialClass.HAS_CONTENTS) != 0;
        Object object = hasContents ? null : remember(SerialClass.allocate(serial.type));
        readFields(object, serial);
        if (!hasContents) return object;
        object = readContents(serial.type);
        in.readByte();
        return object;
    }

    private void readFields(Object object, SerialClass serial) throws IOException, ClassNotFoundException {
        if (serial.parent != null) readFields(object, serial.parent);
        for (SerialClass.Field field : serial.fields) readSlot(object, field.slot(), field.type());
    }

    private void readSlot(Object object, int slot, Class<?> type) throws IOException, ClassNotFoundException {
        if (!type.isPrimitive()) {
            Object value = type.cast(readObject());
            if (slot >= 0) SerialClass.setObject(object, slot, value);
            return;
        }
        long bits = type == double.class ? Double.doubleToLongBits(in.readDouble()) : type == float.class
            ? Double.doubleToLongBits(in.readFloat())
            : type == long.class ? in.readLong() : type == int.class ? in.readInt() : type == short.class ? in.readShort()
            : type == char.class ? in.readChar() : type == byte.class ? in.readByte() : in.readBoolean() ? 1 : 0;
        if (slot >= 0) SerialClass.setBits(object, slot, bits);
    }

    private Object readContents(Class<?> type) throws IOException, ClassNotFoundException {
        if (type == Date.class) return remember(new Date(readLong()));
        if (type == HashMap.class) {
            readInt();
            int size = readInt();
            Map<Object, Object> map = remember(new HashMap<>(Math.max(16, size * 4 / 3 + 1)));
            while (size-- > 0) map.put(readObject(), readObject());
            return map;
        }
        if (type == HashSet.class) readLong();
        int size = readInt();
        Collection<Object> items = remember(type == HashSet.class ? new HashSet<>(size * 4 / 3) : type == ArrayList.class
            ? new ArrayList<>() : new LinkedList<>());
        while (size-- > 0) items.add(readObject());
        return items;
    }
}
