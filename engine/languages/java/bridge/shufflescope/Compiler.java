package shufflescope;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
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
    private static final Pattern LIBRARY_IMPORT =
        Pattern.compile("(?m)^(\\s*import\\s+)((?:org\\.apache\\.commons|com\\.google)[\\w.]+)");
    private static Compiler latest;

    /** One file of the listing. */
    static final class Source extends SimpleJavaFileObject {
        final String text;
        final int linesBefore;

        Source(String name, String text, int linesBefore) {
            super(new File("/" + name).toURI(), Kind.SOURCE);
            this.text = text;
            this.linesBefore = linesBefore;
        }

        @Override
        public CharSequence getCharContent(boolean lenient) {
            return withShadedImports(text);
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
        List<Object> identity = Arrays.asList(
            request.list("sources", Message.class), request.list("jars", String.class));
        if (latest == null || !latest.identity.equals(identity)) {
            Compiler compiler = new Compiler(identity);
            compiler.run(request);
            latest = compiler;
        }
        return latest;
    }

    private void run(Message request) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Message file : request.list("sources", Message.class))
            sources.add(
                new Source(file.text("name"), file.text("text"), (int) file.number("linesBefore")));
        if (sources.isEmpty())
            return;
        List<String> jars = request.list("hadoop", String.class);
        jars.addAll(request.list("jars", String.class));
        FILES.setLocation(
            StandardLocation.CLASS_PATH, jars.stream().map(File::new).collect(Collectors.toList()));
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-g", "-nowarn", "-proc:none", "-implicit:none");
        JAVAC.getTask(null, inMemory(), problems, options, null, sources).call();
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR)
                continue;
            Locale locale = request.text("locale").startsWith("zh") ? Locale.CHINA : Locale.ROOT;
            String text =
                problem.getMessage(locale).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
            Mistake mistake = new Mistake(nameOf(problem.getCode(), text), text);
            if (problem.getSource() instanceof Source)
                mistake.at(
                    ((Source) problem.getSource()).linesBefore + (int) problem.getLineNumber());
            throw mistake;
        }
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
     * Rewrites imports of the libraries that come with Hadoop. Hadoop's client jars hold those
     * libraries under other names: `com.google` is `org.apache.hadoop.shaded.com.google` there.
     */
    private static String withShadedImports(String text) {
        StringBuffer changed = new StringBuffer();
        Matcher line = LIBRARY_IMPORT.matcher(text);
        while (line.find()) {
            String shaded =
                "org.apache.hadoop.shaded." + line.group(2).replace(".lang.", ".lang3.");
            if (!exists(line.group(2)) && exists(shaded))
                line.appendReplacement(changed, "$1" + shaded);
        }
        return line.appendTail(changed).toString();
    }

    private static boolean exists(String className) {
        return Compiler.class.getResource("/" + className.replace('.', '/') + ".class") != null;
    }
}
