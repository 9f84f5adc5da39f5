package java.io;

import java.util.ArrayList;
import playground.internal.Machine;

/** A class as Java's stream protocol describes it. */
final class SerialClass {
    static final int MAGIC = 0xaced0005, FIRST_HANDLE = 0x7e0000;
    static final int NULL = 0x70, REFERENCE = 0x71, CLASS = 0x72, OBJECT = 0x73, STRING = 0x74, ARRAY = 0x75, BLOCK = 0x77, END = 0x78,
        LONG_BLOCK = 0x7a, LONG_STRING = 0x7c, ENUM = 0x7e;
    static final int HAS_CONTENTS = 1, SERIALIZABLE = 2, IS_ENUM = 0x10;

    private static final String PRIMITIVES = "Zboolean Bbyte Cchar Sshort Iint Jlong Ffloat Ddouble";
    /** The library's classes that can be written, with their versions and, where their contents follow, the JDK's fields. */
    private static final String LIBRARY = "java.lang.Number -8742448824652078965;java.lang.Integer 1360826667806852920;"
        + "java.lang.Long 4290774380558885855;java.lang.Short 7515723908773894738;java.lang.Byte -7183698231559129828;"
        + "java.lang.Double -9172774392245257468;java.lang.Float -2671257302660747028;java.lang.Boolean -3665804199014368530;"
        + "java.lang.Character 3786198910865385080;java.util.UUID -4856846361193249489;java.util.Date 7523967970034938905 ;"
        + "java.util.ArrayList 8683452581122892189 size int;java.util.LinkedList 876323262645176354 ;"
        + "java.util.HashSet -5024744406713321676 ;java.util.HashMap 362498820763181265 loadFactor float threshold int";

    /** The slot is -1 for a field that our class lacks. */
    record Field(String name, Class<?> type, int slot) {}

    final Class<?> type;
    final ArrayList<Field> fields = new ArrayList<>();
    int flags = SERIALIZABLE;
    long version;
    SerialClass parent;

    SerialClass(Class<?> type) {
        this.type = type;
        if (Enum.class.isAssignableFrom(type)) flags |= IS_ENUM;
        else if (type.isArray()) version = type.getName().hashCode();
        else if (isLibrary(type)) describeLibrary();
        else describeLearners();
        fields.sort((a, b) -> a.type.isPrimitive() == b.type.isPrimitive() ? a.name.compareTo(b.name) : a.type.isPrimitive() ? -1 : 1);
    }

    private static native Class<?> find(String name);
    private static native boolean isLibrary(Class<?> type);
    private static native boolean hasMethod(Class<?> type, String signature);
    private static native long declaredVersion(Class<?> type);
    private static native String[] declaredFields(Class<?> type);
    static native Object allocate(Class<?> type);
    /** These take an array and an index too. The bits of a float are those of the same double. */
    static native long getBits(Object object, int slot);
    static native void setBits(Object object, int slot, long bits);
    static native Object getObject(Object object, int slot);
    static native void setObject(Object object, int slot, Object value);

    private Error unsupported(String detail) { return Machine.unsupported("serializing " + type.getName() + detail); }

    private void describeLibrary() {
        for (String line : LIBRARY.split(";")) {
            String[] facts = line.split(" ", -1);
            if (!facts[0].equals(type.getName())) continue;
            version = Long.parseLong(facts[1]);
            if (facts.length > 2) flags |= HAS_CONTENTS;
            else addDeclaredFields();
            for (int i = 2; i + 1 < facts.length; i += 2) fields.add(new Field(facts[i], find(facts[i + 1]), -1));
            return;
        }
        throw unsupported("");
    }

    private void describeLearners() {
        for (String hook : "writeObject(ObjectOutputStream) readObject(ObjectInputStream) writeReplace() readResolve()".split(" ")) {
            if (hasMethod(type, hook)) throw unsupported(" with " + hook);
        }
        Class<?> base = type.getSuperclass();
        if (base != Object.class && base != Record.class && base != Number.class
            && (isLibrary(base) || !Serializable.class.isAssignableFrom(base))) {
            throw unsupported(", a subclass of " + base.getName());
        }
        try {
            Class.forName(type.getName());
        } catch (ClassNotFoundException e) {
            throw unsupported("");
        }
        version = declaredVersion(type);
        // A JVM's own choice is a hash of the class file, which we have not got.
        if (version == 0 && !type.isRecord()) version = type.getName().hashCode();
        addDeclaredFields();
    }

    private void addDeclaredFields() {
        for (String line : declaredFields(type)) {
            String[] facts = line.split(" ");
            if (find(facts[1]) == null) throw unsupported(" with a field of type " + facts[1]);
            fields.add(new Field(facts[0], find(facts[1]), Integer.parseInt(facts[2])));
        }
    }

    static String descriptor(Class<?> type) {
        if (type.isArray()) return type.getName().replace('.', '/');
        if (!type.isPrimitive()) return "L" + type.getName().replace('.', '/') + ";";
        return String.valueOf(PRIMITIVES.charAt(PRIMITIVES.indexOf(type.getName()) - 1));
    }

    static Class<?> ofDescriptor(String descriptor) throws ClassNotFoundException {
        int dimensions = descriptor.lastIndexOf('[') + 1;
        String name = descriptor.substring(dimensions);
        if (name.endsWith(";")) name = name.substring(1, name.length() - 1).replace('/', '.');
        else if (name.length() == 1 && PRIMITIVES.contains(name)) name = PRIMITIVES.substring(PRIMITIVES.indexOf(name) + 1).split(" ")[0];
        Class<?> found = find(name + "[]".repeat(dimensions));
        if (found == null) throw new ClassNotFoundException(name);
        return found;
    }
}
