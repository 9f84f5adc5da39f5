public class DefaultMethods {
    interface Top {
        int LIMIT = 3;

        default String who() { return "top" + helper(); }
        private String helper() { return "/" + twice(LIMIT); }
        static int twice(int n) { return 2 * n; }
    }

    interface Left extends Top { default String who() { return "left " + Top.super.who(); } }
    interface Right extends Top {}
    interface Other { default String who() { return "other"; } }
    interface Again extends Top { String who(); }

    static class Diamond implements Right, Left, Top {}
    static class Both implements Left, Other { public String who() { return Left.super.who() + Other.super.who(); } }
    static class Parent { public String who() { return "class"; } }
    static class ClassWins extends Parent implements Left {}
    static class Early implements Top {}
    static class Later extends Early implements Left { String parent() { return super.who(); } }
    abstract static class Partial implements Again {}

    public static void main(String[] args) {
        Again lambda = () -> "lambda";
        Top[] all = {new Diamond(), new Both(), new ClassWins(), new Early(), new Later(), new Right() {}, lambda,
            new Partial() { public String who() { return "partial" + LIMIT; } }};
        for (Top top : all) System.out.println(top.who() + " " + top.equals(all[0]));
        System.out.println(new Later().parent() + Top.twice(Diamond.LIMIT));
    }
}
