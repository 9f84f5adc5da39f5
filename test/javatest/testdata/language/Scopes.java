import static java.lang.Math.*;
import static java.lang.System.out;

public class Scopes {
    static int x = 1;
    static final byte SMALL = 'a' / 2;
    static final long FOLDED = Integer.MAX_VALUE + 1 + (1L << 33) + (int) 3.9 + (true ? 1 : 2);
    int y = 2;

    static class String2 { static int length = 4; }

    int shadow(int y) {
        int x = y + this.y;
        {
            int z = x * Scopes.x;
            x += z;
        }
        {
            long z;
            if (x > 0) z = 1L << 35; else z = 0;
            return (int) (z >> 33) + x;
        }
    }

    static int x() { return x + 1; }

    public static void main(String[] args) {
        out.println(new Scopes().shadow(3) + " " + x() + " " + max(abs(-3), 2) + " " + SMALL + " " + FOLDED + " " + String2.length);
        int x = (x = 4) * x;
        var record = "contextual";
        int var = 1, sealed = 2, 变量 = 3, $_ = 4;
        final int late;
        late = var + sealed + 变量 + $_;
        java.lang.String String = record + late;
        out.println(x + String + String.length());
        for (int i = 0; i < 2; i++) {
            int fresh;
            if (i == 0) fresh = 5; else fresh = 6;
            out.println(fresh);
        }
        out.println(x > 1 ? x > 100 ? "huge" : "some" : "none");
        out.println((x) - 1 + " " + (int) -1.5 + (Object) "s" + - -x + (x < var == var > x));
    }
}
