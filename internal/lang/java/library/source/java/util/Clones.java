package java.util;

/** Calls Object.clone for a class that is known to be Cloneable. */
interface Clones {
    Object call() throws CloneNotSupportedException;

    static <T> T of(Clones superClone) {
        try {
            return (T) superClone.call();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
