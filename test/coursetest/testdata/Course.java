import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles each folder that it is given, and starts the clients in its file "clients": hosts, name, main class and arguments.
 * Each line that it prints has the folder, the client and the text. It runs until its input ends.
 */
public class Course {
    static final PrintStream OUT = System.out;
    static final InheritableThreadLocal<String> WHO = new InheritableThreadLocal<>();

    public static void main(String[] args) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<Path> runnable = new ArrayList<>();
        for (String name : args) {
            Path folder = Path.of(name);
            WHO.set(folder.getFileName() + "\t");
            List<Path> sources = Files.list(folder).filter(path -> path.toString().endsWith(".java")).toList();
            List<String> options = List.of("-proc:none", "-nowarn", "-d", name, "-cp", System.getProperty("java.class.path"));
            StringWriter errors = new StringWriter();
            if (!javac.getTask(errors, files, null, options, null, files.getJavaFileObjectsFromPaths(sources)).call()) {
                say("! ", errors.toString());
                continue;
            }
            say("= ", "compiled");
            if (Files.exists(folder.resolve("clients"))) runnable.add(folder);
        }

        PrintStream labelled = new PrintStream(OutputStream.nullOutputStream()) {
            @Override public void println(String line) { say("", line); }
            @Override public void println(Object line) { say("", String.valueOf(line)); }
        };
        System.setOut(labelled);
        System.setErr(labelled);
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> fail(thrown));
        InputStream input = System.in;
        System.setIn(new PipedInputStream(new PipedOutputStream()));
        for (Path folder : runnable) {
            for (String line : Files.readAllLines(folder.resolve("clients"))) start(folder, line.split("\t", -1));
            say("= ", "started");
            Thread.sleep(200); // so that sessions with short timeouts do not all start at once
        }
        input.readAllBytes();
        Runtime.getRuntime().halt(0);
    }

    static void start(Path folder, String[] client) throws Exception {
        WHO.set(folder.getFileName() + "\t" + client[1]);
        ClassLoader own = new URLClassLoader(new URL[] {folder.toUri().toURL()}, ClassLoader.getSystemClassLoader());
        System.setProperty("playground.hosts", client[0]);
        System.setProperty("playground.name", client[1]);
        System.setProperty("playground.store", folder.resolve("store").toString());
        Class.forName("playground.Playground", true, own); // which reads those now
        new Thread(() -> {
            try {
                var main = own.loadClass(client[2]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) Arrays.copyOfRange(client, 3, client.length));
                say("= ", "returned");
            } catch (ReflectiveOperationException e) {
                fail(e instanceof InvocationTargetException ? e.getCause() : e);
            }
        }, "main").start();
    }

    static void fail(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        say("! ", trace.toString());
    }

    static synchronized void say(String mark, String text) {
        text.lines().forEach(line -> OUT.println(WHO.get() + "\t" + mark + line));
    }
}
