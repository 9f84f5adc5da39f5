import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class Scanning {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner("12 -7 1,000 3.5 true word\nrest of line\r\n\nlast 99999999999");
        show(in.nextInt(), in.nextLong(), in.nextInt(), in.hasNextInt(), in.hasNextDouble(), in.nextDouble(), in.nextBoolean());
        attempt(in::nextInt);
        show(in.next(), in.nextLine(), in.nextLine(), in.nextLine(), in.hasNextLine(), in.next("l.*"));
        attempt(in::nextInt);
        show(in.nextBigInteger(), in.hasNext(), in.hasNextLine());
        attempt(in::next);
        attempt(in::nextLine);
        in.close();
        attempt(in::hasNext);
        show(new Scanner("a,b,,c,").useDelimiter(",").tokens().toList(), new Scanner("ab").useDelimiter("").tokens().toList(),
            new Scanner("ff").nextInt(16));
        show(new Scanner(new ByteArrayInputStream("全部\n内容".getBytes()), "UTF-8").useDelimiter("\\A").next(),
            new Scanner("id=42;").findInLine("\\d+"));
        StringTokenizer tokens = new StringTokenizer("/a//b/ c", "/");
        show(tokens.countTokens(), tokens.nextToken(), tokens.nextToken(), tokens.nextToken(" /"), tokens.hasMoreTokens(),
            Collections.list(new StringTokenizer("1+2--3", "+-", true)));
        attempt(tokens::nextToken);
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
