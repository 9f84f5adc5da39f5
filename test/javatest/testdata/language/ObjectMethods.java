public class ObjectMethods {
    static class Sheep implements Cloneable {
        int age = 3;
        int[] wool = {1};

        public Sheep clone() {
            try {
                return (Sheep) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }

        public int hashCode() { return -age; }
    }

    static class Lamb extends Sheep { String name = "lamb"; }
    static class Goat { Object copy() throws CloneNotSupportedException { return clone(); } }

    public static void main(String[] args) throws Exception {
        Sheep original = new Lamb(), copy = original.clone();
        copy.age++;
        copy.wool[0]++;
        System.out.println(original + " " + copy + " " + original.wool[0] + ((Lamb) copy).name + copy.equals(original));
        try {
            new Goat().copy();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
        Object plain = new Object();
        System.out.println((plain.hashCode() == System.identityHashCode(plain)) + " " + System.identityHashCode(null)
                + plain.toString().equals("java.lang.Object@" + Integer.toHexString(plain.hashCode())));
        class Local {}
        for (Class<?> c : new Class<?>[] {Lamb.class, Local.class, new Object() {}.getClass(), int.class, void.class, Lamb[][].class, Runnable.class, Thread.State.class}) {
            System.out.println(c + "|" + c.getSimpleName() + "|" + c.getCanonicalName() + "|" + c.getTypeName() + "|" + c.getSuperclass() + "|" + c.getPackageName()
                    + "|" + c.getEnclosingClass() + c.isArray() + c.isEnum() + c.isPrimitive() + c.isLocalClass() + c.isAnonymousClass() + c.isMemberClass());
        }
        System.out.println(Sheep.class.isInstance(copy) + " " + Lamb.class.isAssignableFrom(Sheep.class) + (copy.getClass() == Lamb.class) + Lamb.class.newInstance().name);
        try {
            Class.forName("com.example.Missing");
        } catch (ClassNotFoundException e) {
            System.out.println(e);
        }
    }
}
