import java.util.function.IntBinaryOperator;

public class Enums {
    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        TIMES("*") {
            public int applyAsInt(int a, int b) { return a * b; }
            public String toString() { return "times" + super.toString(); }
        };

        static final String ALL;
        final String sign;

        static {
            String all = "";
            for (Operation o : values()) all += o.sign;
            ALL = all;
        }

        Operation(String sign) {
            this.sign = sign;
            System.out.println("made " + name() + ordinal());
        }
    }

    enum Day {
        MON, TUE(true), WED;

        final boolean busy;

        Day() { this(false); }
        Day(boolean busy) { this.busy = busy; }

        Day next() { return values()[(ordinal() + 1) % values().length]; }
    }

    enum Empty {}

    static <E extends Enum<E>> E last(Class<E> type) { return type.getEnumConstants()[type.getEnumConstants().length - 1]; }

    public static void main(String[] args) {
        for (Operation o : Operation.values()) {
            System.out.println(o + " " + o.applyAsInt(3, 4) + " " + o.getClass().getName() + " " + o.getDeclaringClass().getName() + o.compareTo(Operation.ADD));
        }
        Day.values()[0] = null;
        System.out.println(Operation.ALL + Day.WED.next() + Day.valueOf("TUE").busy + Empty.values().length + last(Day.class) + Enum.valueOf(Day.class, "MON"));
        for (String name : new String[] {"mon", null}) {
            try {
                Day.valueOf(name);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
