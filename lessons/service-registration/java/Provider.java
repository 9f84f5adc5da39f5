/** One copy of the shop. Its argument is its address. */
public class Provider {
    public static void main(String[] args) throws Exception {
        new Registration(args[0]).connect();

        // The shop now serves its callers.
        Thread.sleep(Long.MAX_VALUE);
    }
}
