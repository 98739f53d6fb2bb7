package shufflescope;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/** A job's classes, freshly loaded, and where each is in the listing. Lines count from 1. */
final class Program {
    final Loader loader;
    private final Compiler compiled;
    /**
     * The names of the classes compiled from the listing. If there are none, the names of the
     * classes in the first jar.
     */
    private final Set<String> ownClasses = new TreeSet<>();
    private final List<String> paths;
    private String mainOfJar;
    private Set<String> texts;
    private Set<String> members;

    Program(Message request) throws IOException {
        compiled = Compiler.compile(request);
        paths = request.list("jars", String.class);
        ownClasses.addAll(compiled.classes.keySet());
        if (ownClasses.isEmpty() && !paths.isEmpty())
            readJar(paths.get(0));
        paths.addAll(0, request.list("resources", String.class));
        loader = newLoader();
    }

    /** Gives another copy of the job's classes, with static fields of their own. */
    Loader newLoader() throws IOException {
        return Loader.forJob(paths, compiled.classes);
    }

    private void readJar(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            if (jar.getManifest() != null)
                mainOfJar = jar.getManifest().getMainAttributes().getValue("Main-Class");
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.contains("-")
                    && Program.class.getClassLoader().getResource(name) == null)
                    ownClasses.add(name.substring(0, name.length() - 6).replace('/', '.'));
            }
        } catch (ZipException e) {
            throw new Mistake("not a jar");
        }
    }

    /**
     * Finds the `main` of the class whose name is `wanted` or ends in it. If `wanted` is empty,
     * finds the `main` that the jar names, or else the only driver's `main`.
     */
    Method findMain(String wanted) throws IOException {
        String name = wanted.isEmpty() && mainOfJar != null ? mainOfJar : wanted;
        List<Method> all = new ArrayList<>();
        List<Method> matching = new ArrayList<>();
        for (String each : ownClasses) {
            Method main = mainOf(each, each.equals(name));
            if (main == null)
                continue;
            if (each.equals(name))
                return main;
            all.add(main);
            if (name.isEmpty() || ("." + each.replace('$', '.')).endsWith("." + name))
                matching.add(main);
        }
        if (matching.size() > 1 && name.isEmpty()) {
            // Prefer the classes that use Hadoop's Job or Tool, because a bean or a helper often
            // has a main of its own for a quick test.
            List<Method> drivers = new ArrayList<>();
            for (Method main : matching) {
                if (uses(main.getDeclaringClass(), "org/apache/hadoop/(mapred.*/Job|util/Tool).*"))
                    drivers.add(main);
            }
            matching = drivers.isEmpty() ? matching : drivers;
        }
        if (matching.size() == 1)
            return matching.get(0);
        throw new Mistake(all.isEmpty() ? "no main" : "which main",
            all.stream().map(main -> main.getDeclaringClass().getName()).toArray());
    }

    private Method mainOf(String className, boolean needed) {
        try {
            Method main =
                Class.forName(className, false, loader).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            return Modifier.isStatic(main.getModifiers()) ? main : null;
        } catch (UnsupportedClassVersionError e) {
            throw e;
        } catch (LinkageError e) {
            if (needed)
                throw e;
            return null;
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    /** Whether the class uses a member that matches, written as in {@link ClassFile#members}. */
    boolean uses(Class<?> type, String pattern) throws IOException {
        return members(type.getName()).stream().anyMatch(whole(pattern));
    }

    /** The same for any of the job's own classes. */
    boolean anyUses(String pattern) throws IOException {
        if (members == null) {
            members = new HashSet<>();
            for (String name : ownClasses)
                members.addAll(members(name));
        }
        return members.stream().anyMatch(whole(pattern));
    }

    private Set<String> members(String className) throws IOException {
        ClassFile file = loader.classFile(className);
        return file == null ? Collections.emptySet() : file.members();
    }

    private static Predicate<String> whole(String pattern) {
        return Pattern.compile("^(" + pattern + ")$").asPredicate();
    }

    Set<String> texts() throws IOException {
        if (texts != null)
            return texts;
        texts = new TreeSet<>();
        for (String name : ownClasses)
            texts.addAll(loader.classFile(name).stringLiterals());
        return texts;
    }

    /**
     * Starts from those of `names` that are the job's own classes, and adds every class of the job
     * that they extend or use, directly or not. Maps each class to the members that it uses.
     */
    Map<Class<?>, Set<String>> membersUsedFrom(Iterable<String> names)
        throws IOException, ClassNotFoundException {
        Map<Class<?>, Set<String>> used = new HashMap<>();
        Deque<String> waiting = new ArrayDeque<>();
        names.forEach(waiting::add);
        for (String name; (name = waiting.poll()) != null;) {
            Class<?> type = ownClasses.contains(name) ? Class.forName(name, false, loader) : null;
            if (type == null || used.containsKey(type))
                continue;
            used.put(type, loader.classFile(name).members());
            used.get(type).forEach(member -> waiting.add(member.split("\\.")[0].replace('/', '.')));
        }
        return used;
    }

    /** The innermost frame that is in the job's own code, or null. */
    StackTraceElement ownFrame(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (ownClasses.contains(frame.getClassName()))
                return frame;
        }
        return null;
    }

    /** The frame's line in the listing, or 0 if the frame is null or has no source. */
    int lineOf(StackTraceElement frame) {
        Compiler.Source source =
            frame == null ? null : compiled.sourceOfClass.get(frame.getClassName());
        return source == null || frame.getLineNumber() < 1
            ? 0
            : source.linesBefore + frame.getLineNumber();
    }

    /** The line that declares a static field, or 0. */
    int lineOf(Field field) {
        Compiler.Source source = compiled.sourceOfClass.get(field.getDeclaringClass().getName());
        Matcher declaration =
            Pattern.compile("\\bstatic\\b[^;(){}]*\\b" + Pattern.quote(field.getName()) + "\\b")
                .matcher(source == null ? "" : source.text);
        return declaration.find()
            ? source.linesBefore + source.text.substring(0, declaration.end()).split("\n").length
            : 0;
    }

    /**
     * Returns the first and the last line of a method: the first of `methods` that the class has.
     * If the class has none of them, both numbers are the line that declares the class.
     */
    int[] linesOf(Class<?> type, String... methods) {
        Compiler.Source source = compiled.sourceOfClass.get(type.getName());
        if (source == null)
            return new int[2];
        String[] text = source.text.split("\n", -1);
        for (String method : methods) {
            IntSummaryStatistics body =
                new ClassFile(compiled.classes.get(type.getName())).lines(method);
            if (body.getCount() == 0)
                continue;
            Pattern header =
                Pattern.compile("(^|[\\w>\\]])\\s+" + Pattern.quote(method) + "\\s*\\(");
            int first = body.getMin();
            while (first > 1 && !header.matcher(text[first - 1]).find())
                first--;
            // Count braces to find the method's end. The last statement may take several lines, and
            // the class file may have no line number for the closing brace.
            int last = first - 1;
            for (int depth = 0; last < text.length && (last < body.getMax() || depth > 0); last++)
                depth += text[last]
                             .chars()
                             .map(each
                                 -> each == '{'    ? 1
                                     : each == '}' ? -1
                                                   : 0)
                             .sum();
            return new int[] {source.linesBefore + first, source.linesBefore + last};
        }
        Pattern header =
            Pattern.compile("\\bclass\\s+" + Pattern.quote(type.getSimpleName()) + "\\b");
        int line = 1;
        while (line < text.length && !header.matcher(text[line - 1]).find())
            line++;
        return new int[] {source.linesBefore + line, source.linesBefore + line};
    }
}
