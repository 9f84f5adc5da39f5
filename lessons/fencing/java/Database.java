/** A database outside ZooKeeper, which holds one report. */
public interface Database {
    /** Replaces the report. */
    void write(String report);

    /**
     * Replaces the report, unless the database has already
     * seen a higher token. Returns false if it refuses.
     */
    boolean write(String report, long token);
}
