package shufflescope;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns an exception into a message for the engine, with the exception's text, its place in the
 * job's code, and its cause if we recognise one.
 */
final class Failures {
    private Failures() {}

    static Message explain(Throwable thrown) {
        while ((thrown instanceof InvocationTargetException
                   || thrown instanceof ExceptionInInitializerError)
            && thrown.getCause() != null)
            thrown = thrown.getCause();
        List<Throwable> chain = new ArrayList<>();
        for (Throwable each = thrown; each != null && !chain.contains(each); each = each.getCause())
            chain.add(0, each);

        Message message = new Message();
        for (Throwable each : chain) {
            if (message.text("file").isEmpty())
                message = placeOf(each.getStackTrace());
        }
        Throwable root = chain.get(0);
        Mistake cause = root instanceof Mistake ? (Mistake) root : causeOf(root, thrown);
        if (cause != null) {
            if (cause.line == 0)
                cause.at((int) message.number("line"));
            message.withAll(cause.toMessage());
        }
        if (root instanceof Mistake)
            return message;
        Driver driver = Driver.current();
        return message.with(
            "thrown", driver == null ? thrown : driver.scratch.asSeenByJob(thrown.toString()));
    }

    static Message placeOf(StackTraceElement[] stack) {
        Program program = Driver.current() == null ? null : Driver.current().program;
        StackTraceElement frame = program == null ? null : program.ownFrame(stack);
        if (frame == null)
            return new Message().with("line", 0);
        return new Message()
            .with("line", program.lineOf(frame))
            .with("file", frame.getFileName() == null ? frame.getClassName() : frame.getFileName())
            .with("lineInFile", frame.getLineNumber());
    }

    private static Mistake causeOf(Throwable root, Throwable thrown) {
        String text = String.valueOf(root.getMessage());
        StackTraceElement[] stack = root.getStackTrace();
        String top =
            stack.length == 0 ? "" : stack[0].getClassName() + "." + stack[0].getMethodName();
        if (root instanceof OutOfMemoryError)
            return new Mistake("memory");
        if (root instanceof NoSuchMethodException && text.endsWith(".<init>()"))
            return missingConstructor(text.substring(0, text.indexOf(".<init>")));
        if (root instanceof NullPointerException && top.endsWith("io.WritableComparator.compare"))
            return new Mistake(
                "no instances", Driver.current().running().types.mapOutput[0].getSimpleName());
        if (root instanceof IOException
            && Arrays.stream(stack).anyMatch(frame -> frame.getMethodName().equals("readFields")))
            return new Mistake("read too much");
        if (root instanceof ClassCastException && Task.current() != null
            && top.matches(".*\\.(map|reduce)") && stack.length > 1
            && stack[1].getClassName().startsWith("org.apache.hadoop."))
            return new Mistake("parameter types");

        if (thrown instanceof NoClassDefFoundError || root instanceof ClassNotFoundException)
            return new Mistake("no class");
        if (root instanceof SocketException || root instanceof UnknownHostException)
            return new Mistake("no network");
        if (root instanceof FileNotFoundException)
            return new Mistake(top.startsWith("java.io.") ? "no local file" : "no file");
        if (text.startsWith("Type mismatch in"))
            return new Mistake("map types");
        if (text.matches("wrong (key|value) class: class.*"))
            return new Mistake("combiner types");
        Driver driver = Driver.current();
        boolean mayBeArguments = driver != null && Task.current() == null
            && (root instanceof ArrayIndexOutOfBoundsException && top.matches(".*\\.(main|run)")
                || root instanceof NumberFormatException
                || !driver.hasSubmitted() && !top.startsWith("org.apache.hadoop.mapred"));
        return mayBeArguments ? new Mistake("arguments",
                                    driver.scratch.asSeenByJob(String.join(" ", driver.arguments)))
                              : null;
    }

    private static Mistake missingConstructor(String className) {
        try {
            Program program = Driver.current().program;
            Class<?> type = Class.forName(className, false, program.loader);
            if (type.getClassLoader() != program.loader)
                return new Mistake("needs a subclass", type.getSimpleName());
            boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            return new Mistake(isInner ? "inner class" : "no constructor", type.getSimpleName())
                .at(program.linesOf(type)[0]);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
