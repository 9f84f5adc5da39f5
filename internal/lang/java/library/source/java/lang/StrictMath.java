package java.lang;

/** Only the functions whose every bit equals Java's. */
public final class StrictMath {
    public static final double E = Math.E, PI = Math.PI;

    private StrictMath() {}

    public static native double log(double a);
    public static double sqrt(double a) { return Math.sqrt(a); }
    public static double floor(double a) { return Math.floor(a); }
    public static double ceil(double a) { return Math.ceil(a); }
    public static double random() { return Math.random(); }
}
