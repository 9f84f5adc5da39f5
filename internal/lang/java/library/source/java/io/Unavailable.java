package java.io;

import playground.internal.Machine;

/** For constructors that take a file's name. */
final class Unavailable {
    private Unavailable() {}

    static <T> T file() { throw Machine.unsupported("java.io.File"); }
}
