public class CompoundAssignment {
    static int calls;
    static long total;
    short small = 5;

    static int next() { return calls++; }

    public static void main(String[] args) {
        byte b = 127;
        b++;
        b += 300;
        b >>>= 1;
        char c = 'a';
        c += 1.7;
        c *= 2;
        int i = 10;
        i /= 0.3;
        i <<= 33L;
        System.out.println(b + " " + (int) c + " " + i);
        i = i++ + ++i;
        i += i++ + (i = 3);
        i = i--;
        System.out.println(i);
        int[] a = {1, 2, 3, 4};
        a[next()] += 10;
        a[next()]++;
        int k = 2;
        a[k] = k = 0;
        a[k++] += a[k++] * k;
        System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + calls + " " + k);
        String s = null;
        s += null;
        s += 1;
        s += 'c';
        s += 1.5f;
        Object o = "o";
        o += "p";
        System.out.println(s + o);
        Integer boxed = 127;
        Integer before = boxed++;
        boxed *= 2;
        Character letter = 'x';
        letter++;
        Long[] longs = {1L};
        longs[0] <<= 4;
        System.out.println(before + " " + boxed + " " + letter + " " + --longs[0]);
        boolean flag = true;
        flag &= i > 0;
        flag ^= true;
        flag |= false;
        CompoundAssignment self = new CompoundAssignment();
        self.small *= 10000;
        total -= self.small--;
        System.out.println(flag + " " + self.small + " " + total);
    }
}
