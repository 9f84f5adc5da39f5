public class Auditor {
    public static void main(String[] args) {}
}
