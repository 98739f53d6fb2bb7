package shufflescope;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler in memory, and keeps its index of the jars from one job to the next. */
final class Compiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES =
        JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private static final Pattern LIBRARY_NAME =
        Pattern.compile("(?<![\\w.\"])(?:com|org)(?:\\.[a-z]\\w*)+(?=\\.[A-Z*])");
    private static final Pattern FIXED_PATH =
        Pattern.compile("new Path\\(\"[^\"\\n]*[/\\\\]([^\"/\\\\\\n]+)\"\\)");
    private static final String LOMBOK =
        "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
    private static Compiler latest;

    /** One file of the listing. */
    static final class Source extends SimpleJavaFileObject {
        final String text;
        final int linesBefore;

        private final String adapted;

        Source(Message file, List<String> resources) throws IOException {
            super(new File("/" + file.text("name")).toURI(), Kind.SOURCE);
            text = file.text("text");
            linesBefore = (int) file.number("linesBefore");
            adapted = withLocalResources(withShadedLibraries(text), resources);
        }

        @Override
        public CharSequence getCharContent(boolean lenient) {
            return adapted;
        }

        /** Lets a public class be in a file of any name, since homework is often named freely. */
        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }
    }

    final Map<String, byte[]> classes = new HashMap<>();
    final Map<String, Source> sourceOfClass = new HashMap<>();
    private final List<Object> identity;

    private Compiler(List<Object> identity) {
        this.identity = identity;
    }

    static Compiler compile(Message request) throws IOException {
        List<Object> identity = Arrays.asList(request.list("sources", Message.class),
            request.list("jars", String.class), request.list("projectFiles", String.class));
        if (latest == null || !latest.identity.equals(identity)) {
            Compiler compiler = new Compiler(identity);
            compiler.run(request);
            latest = compiler;
        }
        return latest;
    }

    private void run(Message request) throws IOException {
        if (request.list("sources", Message.class).isEmpty())
            return;
        List<String> jars = request.list("hadoop", String.class);
        jars.addAll(request.list("jars", String.class));
        FILES.setLocation(
            StandardLocation.CLASS_PATH, jars.stream().map(File::new).collect(Collectors.toList()));
        List<Source> sources = new ArrayList<>();
        for (Message file : request.list("sources", Message.class))
            sources.add(new Source(file, request.list("projectFiles", String.class)));
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        // No other annotation processor runs.
        boolean usesLombok = hasPackage("lombok")
            && sources.stream().anyMatch(each -> each.text.contains("lombok."));
        List<String> options = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-implicit:none"));
        options.addAll(
            usesLombok ? Arrays.asList("-processor", LOMBOK) : Arrays.asList("-proc:none"));
        JAVAC.getTask(null, inMemory(), problems, options, null, sources).call();
        Locale locale = request.text("locale").startsWith("zh") ? Locale.CHINA : Locale.ROOT;
        Mistake first = null;
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR)
                continue;
            String text =
                problem.getMessage(locale).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
            Source source =
                problem.getSource() instanceof Source ? (Source) problem.getSource() : null;
            int line = source == null ? 0 : source.linesBefore + (int) problem.getLineNumber();
            if (first == null)
                first = new Mistake(nameOf(problem.getCode(), text), text).at(line);
            first.problems.add(new Message()
                    .with("line", line)
                    .with("text", text)
                    .with("name", unknownName(problem, source)));
        }
        if (first != null)
            throw first;
    }

    /** The first word of a name that the compiler could not resolve, or else nothing. */
    private static String unknownName(Diagnostic<?> problem, Source source) {
        if (source == null || problem.getStartPosition() < 0
            || !problem.getCode().matches(".*(cant.resolve|doesnt.exist).*"))
            return "";
        return source.adapted.substring((int) problem.getStartPosition()).split("\\W", 2)[0];
    }

    private static String nameOf(String code, String text) {
        if (code.contains("doesnt.exist"))
            return text.matches(".*(javax.xml.soap|com.sun.jersey).*") ? "wrong Text"
                                                                       : "no package";
        return text.contains("hadoop.mapred.") && text.contains("hadoop.mapreduce.") ? "mixed APIs"
                                                                                     : "compile";
    }

    private JavaFileManager inMemory() {
        return new ForwardingJavaFileManager<JavaFileManager>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location where, String name, JavaFileObject.Kind kind, FileObject source) {
                sourceOfClass.put(name, (Source) source);
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    /**
     * Renames the packages of the libraries that come with Hadoop. Hadoop's client jars hold those
     * libraries under other names: `com.google` is `org.apache.hadoop.shaded.com.google` there.
     */
    private static String withShadedLibraries(String text) throws IOException {
        StringBuffer changed = new StringBuffer();
        Matcher name = LIBRARY_NAME.matcher(text);
        while (name.find()) {
            String shaded =
                "org.apache.hadoop.shaded." + name.group().replaceFirst("\\.lang\\b", ".lang3");
            if (!name.group().startsWith("org.apache.hadoop.") && !hasPackage(name.group())
                && hasPackage(shaded))
                name.appendReplacement(changed, shaded);
        }
        return name.appendTail(changed).toString();
    }

    private static boolean hasPackage(String name) throws IOException {
        return FILES
            .list(StandardLocation.CLASS_PATH, name, EnumSet.of(JavaFileObject.Kind.CLASS), false)
            .iterator()
            .hasNext();
    }

    /**
     * Takes the folder off each hard-coded path of one of the project's files. Hadoop opens such a
     * resource with java.io, and would pass it over in silence if that folder is not there.
     */
    private static String withLocalResources(String text, List<String> resources) {
        StringBuffer changed = new StringBuffer();
        Matcher path = FIXED_PATH.matcher(text);
        while (path.find()) {
            if (resources.contains(path.group(1)))
                path.appendReplacement(changed, "new Path(\"$1\")");
        }
        return path.appendTail(changed).toString();
    }
}
