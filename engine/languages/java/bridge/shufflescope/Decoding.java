package shufflescope;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Whether a job decodes its files itself, as with `new String(line.getBytes(), 0, length, "GBK")`.
 * Such a job must get the bytes that the user saved, where any other gets them converted to UTF-8.
 */
final class Decoding {
    private static final Pattern LIKE_CHARSET =
        Pattern.compile("(?i)(Big5|CP|EUC|GB|ISO|KOI|Latin|MS|Shift|SJIS|UTF-?16|windows)[\\w-]*");
    private static final String READER =
        "java/(io/(File|InputStream)Reader|util/Scanner)\\.<init>|java/nio/file/"
        + "Files\\.(lines|newBufferedReader|read\\w+)";

    /** The encoding other than UTF-8 that the job names, or null. */
    final Charset charset;
    final boolean ofInput;
    final boolean ofCacheFiles;

    /** `given` are the values of the user's settings and arguments, which may name it too. */
    Decoding(Program program, List<String> given) throws IOException {
        List<String> texts = new ArrayList<>(program.texts());
        texts.addAll(given);
        charset =
            texts.stream()
                .filter(text -> LIKE_CHARSET.matcher(text).matches() && Charset.isSupported(text))
                .findFirst()
                .map(Charset::forName)
                .orElse(null);
        ofCacheFiles = charset != null && program.anyUses(READER);
        ofInput = charset != null && program.anyUses(".*/Text\\.(getBytes|copyBytes)")
            || ofCacheFiles && program.anyUses(".*/RecordReader\\.<init>");
    }
}
