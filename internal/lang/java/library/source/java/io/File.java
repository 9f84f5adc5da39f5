package java.io;

/** Only the separators, with which programs build the paths of nodes. No program reaches a file. */
public class File {
    public static final char separatorChar = '/', pathSeparatorChar = ':';
    public static final String separator = "/", pathSeparator = ":";

    private File() {}
}
