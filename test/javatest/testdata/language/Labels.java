public class Labels {
    public static void main(String[] args) {
        outer:
        for (int i = 0, j = 10; i < j; i++, j--) {
            int k = 0;
            while (true) {
                if (++k > i) continue outer;
                if (i == 4) break outer;
                if (k % 2 == 0) continue;
                System.out.println(i + " " + j + " " + k);
            }
        }
        block: {
            if (args.length == 0) break block;
            System.out.println("not reached");
        }
        int n = 0;
        again:
        do {
            switch (n++) {
                case 0: continue;
                case 1: continue again;
                case 2: break;
                default: break again;
            }
            System.out.println("after the switch " + n);
        } while (n < 10);
        first: second: for (int[] row : new int[][] {{1, 2}, {}, {3, -1, 4}, {5}}) {
            for (long cell : row) {
                if (cell < 0) break first;
                if (cell == 1) continue second;
                System.out.println(cell);
            }
        }
        test: if (n > 0) {
            for (;;) break test;
        }
        do System.out.println(n); while (false);
        while (n-- > 0);
        System.out.println(n);
    }
}
