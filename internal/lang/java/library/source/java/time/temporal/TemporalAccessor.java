package java.time.temporal;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default int get(TemporalField field) { return (int) getLong(field); }
}
