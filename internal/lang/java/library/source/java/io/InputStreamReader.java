package java.io;

import java.nio.charset.Charset;
import java.util.Objects;
import playground.internal.Encodings;

/** A stream here either holds all its bytes or never yields one, so the first read decodes the whole. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Charset charset;
    private StringReader decoded;

    public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Charset.forName(Encodings.require(charset)));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this.in = Objects.requireNonNull(in);
        this.charset = charset;
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        if (decoded == null) decoded = new StringReader(new String(in.readAllBytes(), charset));
        return decoded.read(chars, offset, length);
    }

    public boolean ready() throws IOException { return decoded == null ? in.available() > 0 : decoded.remaining() > 0; }

    public void close() throws IOException {
        in.close();
        decoded = new StringReader("");
        decoded.close();
    }
}
