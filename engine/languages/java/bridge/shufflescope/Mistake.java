package shufflescope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A mistake in a job. java_mistakes.cpp looks up the text for the user by the mistake's name. */
final class Mistake extends Error {
    final Object[] details;
    /** If the job does not compile: each error. */
    final List<Message> problems = new ArrayList<>();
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
            .with("problems", problems)
            .with("line", line);
    }
}
