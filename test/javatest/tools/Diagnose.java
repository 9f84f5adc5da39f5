import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.*;

/**
 * Asks javac about many files in one JVM: Diagnose CLASSPATH FILE...
 * For each it prints the line, the column in characters and the message of the first error, or "0 0 accepted".
 */
public class Diagnose {
    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (int i = 1; i < args.length; i++) {
            String source = Files.readString(Path.of(args[i]));
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            List<String> options = List.of("-proc:none", "-cp", source.contains("org.") || source.contains("com.") ? args[0] : "none");
            JavacTask task = (JavacTask) javac.getTask(null, files, found, options, null, files.getJavaFileObjects(args[i]));
            try {
                task.parse();
                if (found.getDiagnostics().stream().noneMatch(Diagnose::isError)) task.analyze();
            } catch (IllegalStateException crash) { // javac can fail as it goes on past an error
                if (found.getDiagnostics().stream().noneMatch(Diagnose::isError)) throw crash;
            }
            System.out.println(found.getDiagnostics().stream().filter(Diagnose::isError).findFirst()
                .map(error -> describe(error, source)).orElse("0 0 accepted"));
        }
    }

    static boolean isError(Diagnostic<?> diagnostic) {
        return diagnostic.getKind() == Diagnostic.Kind.ERROR;
    }

    static String describe(Diagnostic<?> error, String source) {
        int at = (int) Math.max(0, Math.min(error.getPosition(), source.length()));
        int column = source.codePointCount(source.lastIndexOf('\n', at - 1) + 1, at) + 1;
        return error.getLineNumber() + " " + column + " " + error.getMessage(null).replaceAll("\\s+", " ");
    }
}
