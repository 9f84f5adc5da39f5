import java.util.*;

public class Splitting {
    public static void main(String[] args) throws Exception {
        String[] texts = {"", ",", "a,b,,c,,", ",a", "a", "a.b|c", " a  b ", "a::b:::c", "127.0.0.1:2181"};
        for (String regex : new String[] {",", "\\.", ".", "|", "\\|", "\\s+", "", "::", ":", "[,:]", "(?=b)", ",*", "\\b"}) {
            for (int limit : new int[] {0, -1, 1, 2}) {
                StringBuilder line = new StringBuilder(regex + " " + limit);
                for (String text : texts) {
                    line.append(' ').append(text.split(regex, limit).length).append(Arrays.toString(text.split(regex, limit)));
                }
                System.out.println(line);
            }
        }
    }
}
