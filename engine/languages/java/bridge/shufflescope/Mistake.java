package shufflescope;

import java.util.Arrays;

/** A mistake in a job. java_mistakes.cpp looks up the text for the user by the mistake's name. */
final class Mistake extends Error {
    final Object[] details;
    int line;

    Mistake(String name, Object... details) {
        super(name);
        this.details = details;
    }

    Mistake at(int listingLine) {
        line = listingLine;
        return this;
    }

    Message toMessage() {
        return new Message()
            .with("mistake", getMessage())
            .with("details", Arrays.asList(details))
            .with("line", line);
    }
}
