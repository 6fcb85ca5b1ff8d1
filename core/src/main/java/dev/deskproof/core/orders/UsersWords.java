package dev.deskproof.core.orders;

import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** Repeats the user's earlier lines to a model. */
public final class UsersWords {
    private static final int CLIPPED = 100;

    private UsersWords() {}

    /**
     * The lines in their order, word for word as far as so many tokens go. Short ones, which rules tend to be, are the
     * last to be cut, and each has the number by which the rest of it can be recalled.
     */
    public static String within(List<TranscriptEntry> lines, long tokens) {
        var kept = new TreeMap<Long, String>();
        long left = tokens;
        for (TranscriptEntry entry : lines.reversed().stream()
                .sorted(Comparator.comparingLong(
                        line -> Math.max(CLIPPED, Tokens.in(line.message().text()))))
                .toList()) {
            String text = entry.message().text();
            String line = "[" + entry.id() + "] " + (Tokens.in(text) <= left ? text : Tokens.clip(text, CLIPPED));
            if (left > -CLIPPED) {
                kept.put(entry.id().value(), line);
                left -= Tokens.in(line);
            }
        }
        return String.join("\n", kept.values())
                + (kept.size() < lines.size() ? "\n" + Say.WORDS_LEFT_OUT.with(lines.size() - kept.size()) : "");
    }
}
