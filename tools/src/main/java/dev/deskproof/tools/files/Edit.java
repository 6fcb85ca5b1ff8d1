package dev.deskproof.tools.files;

import dev.deskproof.core.problem.ProblemException;
import java.util.LinkedHashSet;
import java.util.function.UnaryOperator;

/**
 * A replacement of one passage by another. A line feed in the old passage matches either kind of line ending, and the
 * new one takes the endings that the file has there.
 */
record Edit(Content old, Content replacement, boolean everywhere) {
    private static final int MOST_LINES_NAMED = 10;

    /** The edited content, with the number of replacements and the line of the first. */
    record Outcome(Content content, int places, int line) {
        String where() {
            return places == 1 ? " at line " + line : " in " + places + " places, from line " + line;
        }
    }

    Edit {
        if (old.size() == 0) {
            throw new ProblemException("old_string is empty.", "Quote the text to replace, or use write.");
        }
        if (old.equals(replacement)) {
            throw new ProblemException("old_string and new_string are the same.", "Put the change in new_string.");
        }
    }

    /**
     * Makes the replacement.
     *
     * @throws ProblemException if the passage is missing or ambiguous, saying why
     */
    Outcome applyTo(Content file) {
        if (Masks.count(replacement) > 0 && Masks.count(file) == 0) {
            throw Masks.refusal();
        }
        // A model that spells out carriage returns, and gets them right, means them: perhaps to remove them.
        boolean verbatim = old.raw().contains("\r")
                ? file.raw().contains(old.raw())
                : !file.raw().contains("\r\n");
        UnaryOperator<Content> view = verbatim ? content -> content : Edit::withLineFeeds;
        Content text = view.apply(file);
        Content from = view.apply(old);
        Content to = view.apply(replacement);
        int first = text.raw().indexOf(from.raw());
        if (first < 0) {
            throw new ProblemException(Miss.explain(withLineFeeds(file).text(), from.text(), to.text()), null);
        }
        if (!everywhere && text.raw().indexOf(from.raw(), first + 1) >= 0) {
            throw ambiguous(text, from, first);
        }
        // What both passages share is left untouched, with whatever endings it has.
        int start = from.sharedStart(to);
        int end = from.sharedEnd(to, start);
        String inserted = to.raw().substring(start, to.size() - end);
        var splice = new Splice(file.raw(), verbatim);
        int places = 0;
        for (int at = first; at >= 0; at = text.raw().indexOf(from.raw(), at + from.size())) {
            splice.replace(at + start, at + from.size() - end, inserted);
            places++;
        }
        return new Outcome(splice.finish(), places, text.lineAt(first + start));
    }

    private static Content withLineFeeds(Content content) {
        return new Content(content.raw().replace("\r\n", "\n"));
    }

    private static ProblemException ambiguous(Content text, Content passage, int first) {
        var lines = new LinkedHashSet<String>();
        int count = 0;
        for (int at = first; at >= 0; count++) {
            if (count < MOST_LINES_NAMED) {
                lines.add(String.valueOf(text.lineAt(at)));
            }
            at = text.raw().indexOf(passage.raw(), at + (count < MOST_LINES_NAMED ? 1 : passage.size()));
        }
        return new ProblemException(
                "old_string occurs " + count + " times, at line" + (lines.size() > 1 ? "s " : " ")
                        + String.join(", ", lines) + (count > MOST_LINES_NAMED ? " and further on." : "."),
                "Include neighbouring text to single one out, or set replace_all.");
    }
}
