/** Long work, which only the lock's holder may do. */
public interface Job {
    /** Starts the job, or lets it go on. It is safe to call twice. */
    void start();

    /** Stops the job at once. It is safe to call twice. */
    void stop();
}
