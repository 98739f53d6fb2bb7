package shufflescope;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Named texts, which cross to and from the engine as an array of names and values in turn. */
final class Message {
    private final Map<String, String> entries = new TreeMap<>();

    Message(String... flat) {
        for (int at = 0; at < flat.length; at += 2)
            entries.put(flat[at], flat[at + 1]);
    }

    Message with(String name, Object value) {
        entries.put(name, String.valueOf(value));
        return this;
    }

    Message withRows(String name, Stream<?> rows) {
        return with(name, rows.map(String::valueOf).collect(Collectors.joining("\n")));
    }

    Message withPart(String prefix, Message part) {
        part.entries.forEach((name, value) -> entries.put(prefix + name, value));
        return this;
    }

    String text(String name) {
        return entries.getOrDefault(name, "");
    }

    int number(String name) {
        return Integer.parseInt(text(name));
    }

    List<String> rows(String name) {
        return text(name).isEmpty() ? Collections.emptyList()
                                    : Arrays.asList(text(name).split("\n"));
    }

    /** The entries whose names start so, under the rest of their names. */
    Map<String, String> part(String prefix) {
        Map<String, String> part = new TreeMap<>();
        entries.forEach((name, value) -> {
            if (name.startsWith(prefix))
                part.put(name.substring(prefix.length()), value);
        });
        return part;
    }

    String[] flat() {
        return entries.entrySet()
            .stream()
            .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
            .toArray(String[] ::new);
    }
}
