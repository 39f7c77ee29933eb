import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles solution.txt in memory, where neither the file's name nor the locale matters, and finds what to call.
 *
 * <p>Arguments: the name for stack traces; and for a function its name, and "free" if the judge gives imports for free.
 * Standard input has arguments for that function. It prints "program" or "function".
 */
public class GridwalkBuild {
    private static final String FREE_IMPORTS = "import java.io.*; import java.math.*; import java.util.*; "
            + "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*; "
            + "import java.util.stream.*; import javafx.util.*; ";

    public static void main(String[] arguments) throws Exception {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8"));
        String text = read("solution.txt");
        List<JavaFileObject> sources = new ArrayList<>();
        if (arguments.length > 2) {
            Matcher declared = Pattern.compile("(?m)^\\s*package\\s+[^;\\s]+\\s*;").matcher(text);
            int at = declared.find() ? declared.end() : 0;
            text = text.substring(0, at) + FREE_IMPORTS + text.substring(at);
            sources.add(source("Pair.java", read("pair.txt")));
        }
        sources.add(source(arguments[0], text));
        GridwalkClasses classes = new GridwalkClasses(compile(sources));
        Method entry = entry(classes, arguments.length > 1 ? arguments[1] : null, text.contains("System.in"));
        classes.save(entry);
        System.out.print(entry.getName().equals("main") ? "program" : "function");
    }

    private static String read(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), "UTF-8");
    }

    private static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("memory:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresErrors) { return text; }
            @Override public String getName() { return "<gridwalk-source>"; }
            @Override public boolean isNameCompatible(String className, Kind kind) { return !className.contains("-"); }
        };
    }

    private static Map<String, byte[]> compile(List<JavaFileObject> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            refuse("`java` is not that of a JDK, so it has no compiler");
        }
        Map<String, byte[]> classes = new LinkedHashMap<>();
        JavaFileManager usual = compiler.getStandardFileManager(null, null, null);
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(usual) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
                    @Override public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override public void close() { classes.put(name, toByteArray()); }
                        };
                    }
                };
            }
        };
        // Joining strings the old way saves linking it anew for every case.
        List<String> options = Arrays.asList("-proc:none", "-nowarn", "-XDstringConcat=inline");
        StringWriter said = new StringWriter();
        if (!compiler.getTask(said, files, null, options, null, sources).call()) {
            refuse(said.toString().replace(FREE_IMPORTS, ""));
        }
        return classes;
    }

    /**
     * A `main` that reads input is chosen over the function, since it may set up what the function needs. That is not so
     * where the function is an instance method of `Solution`, as the judge has it, or where the caller prefers it.
     */
    private static Method entry(GridwalkClasses classes, String function, boolean readsInput) throws Exception {
        Method main = methods(classes, "main", "Main").stream()
                .filter(it -> it.getParameterCount() == 0
                        || Arrays.equals(it.getParameterTypes(), new Class<?>[] {String[].class}))
                .findFirst().orElse(null);
        if (function == null) {
            return main != null ? main : refuse("no class has a method `main`");
        }
        List<Object> sample = GridwalkCall.readArguments();
        List<Method> named = methods(classes, function, "Solution");
        Method method = named.stream().filter(it -> GridwalkCall.fits(it, sample)).findFirst().orElse(null);
        boolean isJudges = method != null && !Modifier.isStatic(method.getModifiers())
                && method.getDeclaringClass().getSimpleName().equals("Solution");
        boolean isPreferred = method != null && Boolean.getBoolean("gridwalk.prefersFunction");
        if (main != null && readsInput && !isJudges && !isPreferred) {
            return main;
        }
        String fault = String.format(named.isEmpty() ? "there is no method `%s`" : "`%s` cannot be called", function);
        return method != null ? method : refuse("<gridwalk-call>" + fault);
    }

    /** Those of the class with the usual name come first, then those of a public class. */
    private static List<Method> methods(GridwalkClasses classes, String name, String usualOwner) throws Exception {
        List<Method> methods = new ArrayList<>();
        for (String owner : classes.names()) {
            Arrays.stream(classes.loadClass(owner).getDeclaredMethods())
                    .filter(it -> it.getName().equals(name)).forEach(methods::add);
        }
        methods.sort(Comparator.comparing((Method it) -> !it.getDeclaringClass().getSimpleName().equals(usualOwner))
                .thenComparing(it -> !Modifier.isPublic(it.getDeclaringClass().getModifiers()))
                .thenComparing(it -> !Modifier.isPublic(it.getModifiers()))
                .thenComparing(it -> it.getParameterCount() == 0));
        return methods;
    }

    private static Method refuse(String cause) {
        System.err.println(cause);
        System.exit(1);
        return null;
    }
}
