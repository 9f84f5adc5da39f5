/** One copy of the service. */
public class Candidate {
    private static volatile boolean leader;

    public static void main(String[] args) throws Exception {
        new Election(leads -> leader = leads).connect();

        // The service does its job only while it is the leader.
        Thread.sleep(Long.MAX_VALUE);
    }
}
