import java.math.*;
import java.security.*;
import java.util.*;
import java.util.concurrent.*;

public class Digests {
    public static void main(String[] args) throws Exception {
        for (String algorithm : new String[] {"MD5", "SHA1", "SHA-1", "sha-256"}) {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update("user:".getBytes());
            byte[] sum = digest.digest("password".getBytes());
            show(digest.getAlgorithm(), digest.getDigestLength(), Base64.getEncoder().encodeToString(sum),
                new BigInteger(1, sum).toString(16), HexFormat.of().formatHex(digest.digest()));
        }
        attempt(() -> MessageDigest.getInstance("nonesuch"));
        for (String text : new String[] {"", "a", "ab", "abc", "锁?>~"}) {
            String url = Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes());
            show(Base64.getEncoder().encodeToString(text.getBytes()), url, new String(Base64.getUrlDecoder().decode(url)));
        }
        show(Base64.getMimeEncoder().encodeToString(new byte[60]), Base64.getMimeDecoder().decode("YW\r\nJj").length);
        for (String bad : new String[] {"a", "YW J", "YQ=", "YQ==YQ==", "YWJjZ", "=YQ"}) {
            attempt(() -> Base64.getDecoder().decode(bad).length);
        }
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
