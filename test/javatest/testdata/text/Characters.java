public class Characters {
    public static void main(String[] args) throws Exception {
        for (char c : "\0\t\u001c 09@AZ[_`az$\u007f\u00a0ªßéǅΩж٣\u2003中，５Ａ".toCharArray()) {
            show((int) c, Character.getType(c), Character.isLetter(c), Character.isDigit(c), Character.isLetterOrDigit(c),
                Character.isAlphabetic(c),
                Character.isUpperCase(c), Character.isLowerCase(c), Character.isWhitespace(c), Character.isSpaceChar(c),
                    Character.isISOControl(c),
                Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c), Character.isIdeographic(c),
                    (int) Character.toUpperCase(c),
                (int) Character.toLowerCase(c), Character.getNumericValue(c), Character.digit(c, 16));
        }
        show(Character.forDigit(11, 16), Character.toString(65), Character.toUpperCase(97),
            "a1b2".chars().filter(Character::isDigit).count());
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
