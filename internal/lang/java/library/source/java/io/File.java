package java.io;

import playground.internal.Machine;

/** Only the separators, with which programs build the paths of nodes. No program reaches a file. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar, pathSeparatorChar;
    public static final String separator, pathSeparator;

    // Java's are no compile-time constants either.
    static {
        separatorChar = '/';
        pathSeparatorChar = ':';
        separator = "/";
        pathSeparator = ":";
    }

    private File() {}

    public int compareTo(File other) { throw Machine.unsupported("java.io.File"); }
}
