import java.io.*;
import java.nio.charset.*;

public class Writers {
    public static void main(String[] args) throws Exception {
        StringWriter text = new StringWriter();
        try (PrintWriter writer = new PrintWriter(text)) {
            writer.printf("%d-", 1).append('x').println(2.5);
            writer.print(new char[] {'o', 'k'});
        }
        System.out.println(text);
        PrintWriter buffered = new PrintWriter(System.out);
        buffered.println("after the flush");
        System.out.println("before the flush");
        buffered.flush();
        new PrintWriter(System.out, true).println("flushed at once");
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out, "UTF-8"));
        writer.write("中文");
        writer.newLine();
        writer.flush();
        for (byte b : "字节\n".getBytes()) System.out.write(b);
        PrintStream console = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, true, "UTF-8"));
        System.out.print('c');
        System.out.println(1L);
        System.out.println((Object) null);
        System.setOut(console);
        System.out.print(captured.toString(StandardCharsets.UTF_8) + captured.size() + "\n");
        buffered.println("never flushed");
    }
}
