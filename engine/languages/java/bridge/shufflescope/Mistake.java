package shufflescope;

import java.util.Arrays;

/** Something wrong with a job that java_mistakes.cpp has words for, under the same name. */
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
