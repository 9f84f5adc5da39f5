import java.lang.annotation.*;
import java.util.*;

@SuppressWarnings({"unchecked", "rawtypes"})
public class RareSyntax {
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.TYPE_USE})
    @interface Note {
        String value() default "none";
        int[] levels() default {};
    }

    ;

    static strictfp class Old { transient volatile int a = 1, b[] = {2}, c; }

    <T> RareSyntax(T seed) {}

    @Note(value = "n", levels = {1, 2})
    int legacy(RareSyntax this, final int n)[] { return new int[] {n}; }

    static <A extends List<? extends Map<String, int[]>>> int deep(A all) { return all.get(0).get("k")[0] >>> 1; }
    static <E extends Exception> void maybe(E e) throws E { if (e != null) throw e; }

    @Deprecated(since = "1", forRemoval = false)
    public static void main(String args[]) {
        List<@Note String> words = new ArrayList<>() {{ add("a"); add("b"); }};
        Old old = new Old();
        System.out.println(new <String>RareSyntax("s").legacy(3)[0] + " " + words + old.a + old.b[0] + old.c + deep(List.of(Map.of("k", new int[] {8}))));
        maybe((RuntimeException) null);
        List raw = words;
        raw.add(1);
        for (Object o : raw) System.out.print(o);
        for (Iterator<String> it = words.iterator(); it.hasNext(); System.out.print(".")) it.next();
        int \u0061 = 1_0, b = a+++a, c = a--- -b;
        long mask = 0xFFFFFFFFL & -1, octal = 0_7L;
        float f = 1.f + .5F + 1e1f + 0x1p-1f;
        char quote = '\'', next = quote + 1 > 0 ? 'y' : 'n';
        System.out.println(" " + a + b + c + mask + octal + f + quote + next + int[].class.getName() + /* between */ 1d);
        (old).a = (a) = ((b))++;
        if (a > 0) if (b < 0) System.out.println("inner"); else System.out.println("dangling " + old.a);
        Object o = (Comparable<String> & CharSequence) "both";
        System.out.println(((Comparable<String>) o).compareTo("both") + " " + (char) (Object) 'c' + (double) (Integer) 3 + (Object) (byte) 1);
    }
}
