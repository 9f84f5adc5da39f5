package java.util;

class IllegalFormatArgumentIndexException extends IllegalFormatException {
    IllegalFormatArgumentIndexException(int index) { super("Illegal format argument index = " + index); }
}
