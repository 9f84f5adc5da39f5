import java.util.List;
import java.util.Map;
import java.util.HashMap;

public class NullMessages {
    static NullMessages root;
    static int[][] grid = new int[2][];
    NullMessages next;
    String[] names = new String[3];
    long count;

    static String nothing(int n, String s, List<String> list, Object[] more) { return null; }
    NullMessages next() { return next; }

    static void attempt(Runnable r) {
        try {
            r.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    class Inner {
        int length() { return next.names.length; }
    }

    void own(String parameter) {
        attempt(() -> next.count++);
        attempt(() -> names[1].trim());
        attempt(() -> parameter.length());
        attempt(() -> next().next().toString());
        attempt(() -> new Inner().length());
        attempt(new Runnable() {
            public void run() { parameter.isEmpty(); }
        });
    }

    public static void main(String[] args) {
        new NullMessages().own(null);
        attempt(() -> root.count = 1);
        attempt(() -> root.hashCode());
        attempt(() -> new String((byte[]) null));
        attempt(() -> String.valueOf((char[]) null));
        attempt(() -> "a".contains(null));
        attempt(() -> "a".startsWith(null));
        attempt(() -> java.nio.ByteBuffer.wrap(null));
        attempt(() -> Integer.valueOf(1).compareTo(null));
        attempt(() -> Long.valueOf(1).compareTo(null));
        attempt(() -> { int i = 1; grid[i][0] = 1; });
        attempt(() -> { int i = 0; System.out.println(grid[i + 1][0]); });
        attempt(() -> nothing(1, "", null, null).indexOf("a", 2));
        attempt(() -> { byte[] data = null; data[0]++; });
        attempt(() -> { Object[] objects = null; objects[0] = ""; });
        attempt(() -> { char[] chars = null; for (char c : chars) System.out.println(c); });
        attempt(() -> { List<String> list = null; for (String s : list) System.out.println(s); });
        attempt(() -> { Object lock = null; synchronized (lock) { System.out.println(); } });
        attempt(() -> { RuntimeException problem = null; throw problem; });
        attempt(() -> { Object o = null; ((String) o).charAt(0); });
        attempt(() -> { Map<String, Integer> map = new HashMap<>(); int n = map.get("k"); });
        attempt(() -> { StringBuilder b = null; b.append(b); });
        attempt(() -> { String s = null; "a".concat("b").equals(s.toString()); });
        attempt(() -> { NullMessages m = new NullMessages(); m.next = new NullMessages(); m.next().next.count = 2; });
        attempt(() -> { String s = null; (args.length == 0 ? s : "x").length(); });
        attempt(() -> { throw new NullPointerException(); });
        attempt(() -> { String s = null; Runnable r = s::length; });
    }
}
