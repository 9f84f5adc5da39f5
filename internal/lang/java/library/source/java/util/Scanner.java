package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playground.internal.Conventions;
import playground.internal.Machine;

/** A source here either holds all its text or never yields any, so the first read takes the whole. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final Pattern LINE_END = Pattern.compile("\r\n|[\n\r\u2028\u2029\u0085]|\\z"), DIGITS = Pattern.compile("-?\\d+");

    private final Readable source;
    private String text;
    private Pattern delimiter = Pattern.compile("\\p{javaWhitespace}+");
    private int position, radix = 10;
    private boolean closed;

    public Scanner(Readable source) { this.source = source; }
    public Scanner(String source) { this(new StringReader(source)); }
    public Scanner(InputStream source) { this(new InputStreamReader(source)); }
    public Scanner(InputStream source, Charset charset) { this(new InputStreamReader(source, charset)); }
    public Scanner(InputStream source, String charset) { this(source, Charset.forName(charset)); }

    private String text() {
        if (closed) throw new IllegalStateException("Scanner closed");
        if (text == null) {
            StringBuilder all = new StringBuilder();
            try {
                for (CharBuffer chunk = CharBuffer.allocate(256); source.read(chunk) >= 0; chunk.clear()) all.append(chunk.flip());
            } catch (IOException e) {
                // Scanner takes a failure for the end of its input.
            }
            text = all.toString();
        }
        return text;
    }

    public Pattern delimiter() { return delimiter; }
    public Scanner useDelimiter(String regex) { return useDelimiter(Pattern.compile(regex)); }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useRadix(int radix) {
        this.radix = radix;
        return this;
    }

    public Scanner useLocale(Locale locale) {
        if (Conventions.decimalSeparator(locale) != '.') throw Machine.unsupported("Scanner.useLocale(" + locale + ")");
        return this;
    }

    private int tokenStart() {
        String all = text();
        Matcher matcher = delimiter.matcher(all).region(position, all.length());
        return matcher.lookingAt() ? matcher.end() : position;
    }

    /** The token that begins at start, or null at the end. */
    private String tokenAt(int start) {
        if (start == text.length()) return null;
        Matcher matcher = delimiter.matcher(text);
        boolean ends = matcher.find(start) && (matcher.end() > start || matcher.find());
        return text.substring(start, ends ? matcher.start() : text.length());
    }

    /** The converter returns null or throws for a token that it cannot take. */
    private <T> T read(Function<String, T> converter) {
        position = tokenStart();
        String token = tokenAt(position);
        if (token == null) throw new NoSuchElementException();
        T value;
        try {
            value = converter.apply(token);
        } catch (NumberFormatException e) {
            throw new InputMismatchException(e.getMessage());
        }
        if (value == null) throw new InputMismatchException();
        position += token.length();
        return value;
    }

    private boolean canRead(Supplier<Object> reader) {
        int before = position;
        try {
            return reader.get() != null;
        } catch (NoSuchElementException e) {
            return false;
        } finally {
            position = before;
        }
    }

    private static boolean isWhole(String token, int radix) {
        if (radix == 10 && DIGITS.matcher(token).matches()) return true;
        String digit = radix <= 10 ? "[0-" + (radix - 1) + "]" : "[0-9a-" + Character.forDigit(radix - 1, radix) + "]";
        return token.matches("(?i)[-+]?(#+|(?!0)#{1,3}(,#{3})+)".replace("#", digit));
    }

    private <T> T readWhole(Function<String, T> parser, int radix) {
        return read(token -> isWhole(token, radix) ? parser.apply(token.replace(",", "")) : null);
    }

    private <T> T readReal(Function<String, T> parser) {
        String numeral = "[-+]?(NaN|Infinity|((\\d+|[1-9]\\d{0,2}(,\\d{3})+)(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?)";
        return read(token -> token.matches(numeral) ? parser.apply(token.replace(",", "")) : null);
    }

    public String next() { return read(token -> token); }
    public String next(String regex) { return next(Pattern.compile(regex)); }
    public String next(Pattern pattern) { return read(token -> pattern.matcher(token).matches() ? token : null); }
    public boolean nextBoolean() { return Boolean.parseBoolean(next("(?i)true|false")); }
    public byte nextByte() { return readWhole(digits -> Byte.valueOf(digits, radix), radix); }
    public short nextShort() { return readWhole(digits -> Short.valueOf(digits, radix), radix); }
    public int nextInt() { return nextInt(radix); }
    public int nextInt(int radix) { return readWhole(digits -> Integer.valueOf(digits, radix), radix); }
    public long nextLong() { return nextLong(radix); }
    public long nextLong(int radix) { return readWhole(digits -> Long.valueOf(digits, radix), radix); }
    public BigInteger nextBigInteger() { return readWhole(digits -> new BigInteger(digits, radix), radix); }
    public float nextFloat() { return readReal(digits -> Float.valueOf(digits)); }
    public double nextDouble() { return readReal(digits -> Double.valueOf(digits)); }
    public BigDecimal nextBigDecimal() { return readReal(digits -> new BigDecimal(digits)); }

    public boolean hasNext() { return tokenStart() < text.length(); }
    public boolean hasNext(String regex) { return canRead(() -> next(regex)); }
    public boolean hasNext(Pattern pattern) { return canRead(() -> next(pattern)); }
    public boolean hasNextBoolean() { return canRead(() -> nextBoolean()); }
    public boolean hasNextByte() { return canRead(() -> nextByte()); }
    public boolean hasNextShort() { return canRead(() -> nextShort()); }
    public boolean hasNextInt() { return hasNextInt(radix); }
    public boolean hasNextInt(int radix) { return canRead(() -> nextInt(radix)); }
    public boolean hasNextLong() { return hasNextLong(radix); }
    public boolean hasNextLong(int radix) { return canRead(() -> nextLong(radix)); }
    public boolean hasNextBigInteger() { return canRead(() -> nextBigInteger()); }
    public boolean hasNextFloat() { return canRead(() -> nextFloat()); }
    public boolean hasNextDouble() { return canRead(() -> nextDouble()); }
    public boolean hasNextBigDecimal() { return canRead(() -> nextBigDecimal()); }
    public boolean hasNextLine() { return position < text().length(); }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        Matcher lineBreak = LINE_END.matcher(text);
        lineBreak.find(position);
        String line = text.substring(position, lineBreak.start());
        position = lineBreak.end();
        return line;
    }

    public String findInLine(String regex) { return findInLine(Pattern.compile(regex)); }

    public String findInLine(Pattern pattern) {
        if (!hasNextLine()) return null;
        int start = position;
        Matcher matcher = pattern.matcher(text).region(start, start + nextLine().length());
        boolean found = matcher.find();
        position = found ? matcher.end() : start;
        return found ? matcher.group() : null;
    }

    public Scanner skip(String regex) { return skip(Pattern.compile(regex)); }

    public Scanner skip(Pattern pattern) {
        Matcher matcher = pattern.matcher(text()).region(position, text.length());
        if (!matcher.lookingAt()) throw new NoSuchElementException();
        position = matcher.end();
        return this;
    }

    public Stream<String> tokens() { return Stream.generate(() -> hasNext() ? next() : null).takeWhile(token -> token != null); }

    public void close() {
        closed = true;
        try {
            if (source instanceof Closeable closeable) closeable.close();
        } catch (IOException e) {
            // Scanner reports no failure of its source.
        }
    }
}
