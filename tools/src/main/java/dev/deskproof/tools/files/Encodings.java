package dev.deskproof.tools.files;

import dev.deskproof.core.problem.ProblemException;

/** Keeps a change from damaging what {@code read} does not show: a file's encoding, byte order mark and line endings. */
final class Encodings {
    static final char UNREADABLE = '\uFFFD';

    private static final String MARK = Content.of("\uFEFF").raw();
    private static final String UNREADABLE_BYTES =
            Content.of(String.valueOf(UNREADABLE)).raw();

    private Encodings() {}

    /** New content with the old file's byte order mark, and its CRLF if every line had it. */
    static Content dressedLike(Content old, Content content) {
        String raw = content.raw();
        int lines = old.count("\n", old.size());
        if (lines > 0 && old.count("\r\n", old.size()) == lines && !raw.contains("\r")) {
            raw = raw.replace("\n", "\r\n");
        }
        return new Content(old.raw().startsWith(MARK) && !raw.startsWith(MARK) ? MARK + raw : raw);
    }

    /** For {@code write}: the model cannot give back bytes that it was shown as unreadable. */
    static void refuseLostCharacters(Content old, Content content) {
        if (content.raw().contains(UNREADABLE_BYTES) && !isUtf8(old)) {
            throw refusal("Writing it back would lose the characters that you saw as " + UNREADABLE + ".");
        }
    }

    /** For {@code edit}: UTF-8 must not be mixed into another encoding. */
    static void refuseMixing(Content old, Content replacement) {
        if (replacement.text().length() != replacement.size() && !isUtf8(old)) {
            throw refusal("Text beyond ASCII would be in another encoding than the rest.");
        }
    }

    private static boolean isUtf8(Content content) {
        return Content.of(content.text()).equals(content);
    }

    private static ProblemException refusal(String why) {
        return new ProblemException(
                "The file is not UTF-8. " + why,
                "Use edit with ASCII text only, or convert the file with iconv first.");
    }
}
