import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

/**
 * Holds a library against the real classes, both as javac reads them: Survey SOURCE CLASSPATH PACKAGE...
 * It prints "classes PACKAGE NAME...", "members CLASS NAME..." for those that are lacking, and "differs WHAT".
 */
public class Survey {
    /** One of the two sets of classes. */
    record Side(Elements elements, Types types) {
        Side(JavacTask task) {
            this(task.getElements(), task.getTypes());
        }

        /** The class and its supertypes, the classes before the interfaces. */
        List<TypeElement> ancestors(TypeElement type) {
            List<TypeElement> all = new ArrayList<>(List.of(type));
            for (int i = 0; i < all.size(); i++) {
                for (TypeMirror direct : types.directSupertypes(all.get(i).asType())) {
                    if (types.asElement(direct) instanceof TypeElement found && !all.contains(found)) all.add(found);
                }
            }
            all.sort(Comparator.comparing(ancestor -> ancestor != type && ancestor.getKind().isInterface()));
            return all;
        }

        /** What a program can name in a class, each under a key that tells overloads apart. */
        Map<String, Element> members(TypeElement type) {
            Map<String, Element> members = new TreeMap<>();
            for (TypeElement owner : ancestors(type)) {
                for (Element member : owner.getEnclosedElements()) {
                    if (isVisible(member) && (owner == type || inherits(type, member))) {
                        members.merge(key(type, member), member, (first, next) -> refines(next, first, type) ? next : first);
                    }
                }
            }
            return members;
        }

        boolean refines(Element member, Element other, TypeElement type) {
            if (!type.getKind().isInterface() && !other.getEnclosingElement().getKind().isInterface()) return false;
            return types.isSubtype(types.erasure(member.getEnclosingElement().asType()), types.erasure(other.getEnclosingElement().asType()));
        }

        String key(TypeElement type, Element member) {
            if (!(member instanceof ExecutableElement)) return member.getSimpleName().toString();
            ExecutableType seen = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), member);
            return member.getSimpleName() + seen.getParameterTypes().stream()
                .map(param -> types.erasure(param).toString().replace("...", "[]")).collect(Collectors.joining(",", "(", ")"));
        }

        /** All of a member's declaration that a program can depend on. */
        String describe(TypeElement type, Element member, Set<Modifier> telling) {
            List<Modifier> modifiers = telling.stream().filter(member.getModifiers()::contains).toList();
            TypeMirror seen = types.asMemberOf((DeclaredType) type.asType(), member);
            if (member instanceof VariableElement field) {
                return number(modifiers + " " + seen, type, "T") + (field.getConstantValue() == null ? "" : " = " + field.getConstantValue());
            }
            ExecutableElement method = (ExecutableElement) member;
            ExecutableType signature = (ExecutableType) seen;
            String text = modifiers + " " + signature.getTypeVariables().stream().map(v -> v.getUpperBound().toString()).toList()
                + " " + signature.getReturnType() + " (" + signature.getParameterTypes().toString().replace("...", "[]")
                + (method.isVarArgs() ? " varargs" : "") + ") throws " + checked(signature.getThrownTypes());
            return number(number(text, method, "M"), type, "T");
        }

        String describe(TypeElement type, Set<Modifier> telling) {
            List<Modifier> modifiers = telling.stream().filter(type.getModifiers()::contains).toList();
            return number(modifiers + " " + type.getKind() + " " + type.getTypeParameters().stream()
                .map(param -> ((TypeVariable) param.asType()).getUpperBound().toString()).toList(), type, "T");
        }

        /** The supertypes with their arguments, by name. */
        Map<String, String> supertypes(TypeElement type) {
            Map<String, String> all = new TreeMap<>();
            for (Deque<TypeMirror> left = new ArrayDeque<>(types.directSupertypes(type.asType())); !left.isEmpty(); ) {
                TypeMirror next = left.pop();
                if (isVisible(types.asElement(next))) all.put(types.erasure(next).toString(), number(next.toString(), type, "T"));
                left.addAll(types.directSupertypes(next));
            }
            return all;
        }

        List<String> checked(List<? extends TypeMirror> thrown) {
            return thrown.stream().filter(type -> !extend(type, "java.lang.RuntimeException") && !extend(type, "java.lang.Error"))
                .map(Object::toString).sorted().toList();
        }

        boolean extend(TypeMirror type, String name) {
            return types.isSubtype(type, elements.getTypeElement(name).asType());
        }
    }

    static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC) || element.getModifiers().contains(Modifier.PROTECTED);
    }

    static boolean inherits(TypeElement type, Element member) {
        if (type.getKind().isInterface() && member.getModifiers().contains(Modifier.PROTECTED)) return false; // Object's
        return member.getKind() != ElementKind.CONSTRUCTOR && !(member.getKind() == ElementKind.METHOD
            && member.getModifiers().contains(Modifier.STATIC) && member.getEnclosingElement().getKind().isInterface());
    }

    static boolean canBeExtended(TypeElement type) {
        return type.getKind().isInterface() || !type.getModifiers().contains(Modifier.FINAL)
            && ElementFilter.constructorsIn(type.getEnclosedElements()).stream().anyMatch(Survey::isVisible);
    }

    /** The modifiers that make a difference. That we let a program override a final method does not: no sound one tries. */
    static Set<Modifier> telling(Element ours, TypeElement realClass) {
        Set<Modifier> modifiers = EnumSet.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.STATIC);
        if (ours instanceof VariableElement || canBeExtended(realClass)) modifiers.addAll(Set.of(Modifier.ABSTRACT, Modifier.FINAL));
        if (ours instanceof ExecutableElement && !ours.getModifiers().contains(Modifier.FINAL)) modifiers.remove(Modifier.FINAL);
        if (ours instanceof TypeElement && realClass.getKind() == ElementKind.CLASS && realClass.getModifiers().contains(Modifier.FINAL)) {
            modifiers.add(Modifier.FINAL);
        }
        return modifiers;
    }

    /** Replaces the names of type variables, which are free to differ, by their positions. */
    static String number(String text, Parameterizable owner, String prefix) {
        int position = 0;
        for (TypeParameterElement param : owner.getTypeParameters()) {
            text = text.replaceAll("\\b" + param.getSimpleName() + "\\b", prefix + position++);
        }
        return text.replace("? extends java.lang.Object", "?");
    }

    final Side ours, real;
    final Map<String, TypeElement> library = new TreeMap<>();
    final Set<List<Element>> compared = new HashSet<>();

    Survey(Path source, String classpath) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticListener<JavaFileObject> quiet = diagnostic -> { };
        real = new Side((JavacTask) javac.getTask(null, null, quiet, List.of("-proc:none", "--release", "17", "-cp", classpath), null, null));

        StandardJavaFileManager files = javac.getStandardFileManager(quiet, null, StandardCharsets.UTF_8);
        List<Path> paths = Files.walk(source).filter(path -> path.toString().endsWith(".java")).toList();
        List<String> options = List.of("-proc:none", "--limit-modules", "java.base", "--patch-module", "java.base=" + source);
        JavacTask task = (JavacTask) javac.getTask(null, files, quiet, options, null, files.getJavaFileObjectsFromPaths(paths));
        Iterable<? extends CompilationUnitTree> units = task.parse();
        ours = new Side(task);
        ours.elements.getTypeElement("java.lang.Object"); // makes javac read the declarations, and no bodies
        for (CompilationUnitTree unit : units) {
            for (Tree declaration : unit.getTypeDecls()) {
                if (Trees.instance(task).getElement(TreePath.getPath(unit, declaration)) instanceof TypeElement type) collect(type);
            }
        }
    }

    void collect(TypeElement type) {
        library.put(type.getQualifiedName().toString(), type);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }

    static boolean isExported(Element element) {
        return element instanceof PackageElement pkg ? pkg.getQualifiedName().toString().matches("(java|javax|org|com|junit|lombok)\\b.*")
            : isVisible(element) && isExported(element.getEnclosingElement());
    }

    void compare(TypeElement type) {
        TypeElement twin = real.elements.getTypeElement(type.getQualifiedName());
        if (twin == null) {
            expect(type.toString(), "present", null);
            return;
        }
        expect(type.toString(), ours.describe(type, telling(type, twin)), real.describe(twin, telling(type, twin)));
        Map<String, String> ourSupertypes = ours.supertypes(type);
        real.supertypes(twin).forEach((name, supertype) -> {
            if (library.containsKey(name)) expect(type + " supertype", ourSupertypes.get(name), supertype);
        });

        Map<String, Element> left = real.members(twin);
        ours.members(type).forEach((key, member) -> {
            Element owner = member.getEnclosingElement(), other = left.get(key);
            if (!library.containsKey(owner.toString())) return; // javac fell back on a real superclass
            boolean isObjects = owner != type && owner.toString().equals("java.lang.Object");
            if (isObjects && key.equals("clone()") && other != null && other.getModifiers().contains(Modifier.PUBLIC)) return; // lacking
            left.remove(key);
            boolean isHelper = other == null && owner != type && !real.supertypes(twin).containsKey(owner.toString());
            if (isObjects || isHelper || member instanceof TypeElement || !compared.add(Arrays.asList(member, other))) return;
            Set<Modifier> telling = telling(member, twin);
            expect(type + "." + key, ours.describe(type, member, telling), other == null ? null : real.describe(twin, other, telling));
        });
        print("members " + ours.elements.getBinaryName(type), left.values());
    }

    static void expect(String what, String ours, String real) {
        if (!Objects.equals(ours, real)) {
            System.out.println("differs " + what + ": ours is " + Objects.toString(ours, "absent") + ", the real one " + Objects.toString(real, "absent"));
        }
    }

    static void print(String key, Collection<? extends Element> elements) {
        List<String> names = elements.stream().filter(Survey::isVisible).map(e -> e.getSimpleName().toString()).distinct().sorted().toList();
        if (!names.isEmpty()) System.out.println(key + " " + String.join(" ", names));
    }

    public static void main(String[] args) throws IOException {
        Survey survey = new Survey(Path.of(args[0]), args[1]);
        survey.library.values().stream().filter(Survey::isExported).forEach(survey::compare);
        for (String name : Arrays.copyOfRange(args, 2, args.length)) {
            print("classes " + name, survey.real.elements.getPackageElement(name).getEnclosedElements());
        }
    }
}
