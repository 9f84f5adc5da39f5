public class Finally {
    static int keepsResult() {
        int n = 1;
        try {
            return n;
        } finally {
            n = 2;
        }
    }

    static int overrides() {
        try {
            throw new IllegalStateException();
        } finally {
            return 3;
        }
    }

    static String nested(int how) {
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < 2; i++) {
            try {
                try {
                    if (how == 0) continue;
                    if (how == 1) break;
                    if (how == 2) return log.append("r").toString();
                    if (how >= 3) throw new RuntimeException("t");
                } catch (RuntimeException e) {
                    log.append(e.getMessage());
                    if (how == 4) throw new Error("e");
                } finally {
                    log.append("1");
                }
                log.append("-");
            } catch (Error e) {
                log.append(e.getMessage());
            } finally {
                try {
                    log.append("2");
                } finally {
                    log.append("3");
                }
            }
        }
        return log.toString();
    }

    static long cancelled() {
        try {
            return 1L << 40;
        } finally {
            for (;;) {
                try {
                    return 2;
                } finally {
                    break;
                }
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(keepsResult() + " " + overrides() + " " + cancelled());
        for (int how = -1; how < 5; how++) System.out.println(nested(how));
        int x = 1;
        try {
            x = switch (x) {
                default -> {
                    try {
                        yield 5;
                    } finally {
                        if (x == 1) throw new IllegalArgumentException("from finally");
                    }
                }
            };
        } catch (IllegalStateException | IllegalArgumentException e) {
            System.out.println(e.getMessage() + x);
        }
        try {
            System.exit(7);
        } finally {
            System.out.println("never");
        }
    }
}
