package dev.deskproof.core.ledger;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds a quote in the text that it is said to be from. Only the amount of white space may differ. */
public final class Quotes {
    private static final int LONGEST = 4_000;

    private Quotes() {}

    public static boolean occurs(String quote, String text) {
        return find(quote, text).isPresent();
    }

    /** The whole sentences that a quote lies in, since a part can say the opposite: "touch it" is in "never touch it". */
    public static Optional<String> sentencesAround(String quote, String text) {
        return find(quote, text).map(found -> {
            int start = found.start();
            while (start > 0 && !endsSentence(text, start)) {
                start--;
            }
            int end = found.end();
            while (end < text.length() && !endsSentence(text, end)) {
                end++;
            }
            return text.substring(start, end).strip();
        });
    }

    private static boolean endsSentence(String text, int at) {
        char last = text.charAt(at - 1);
        return "。！？".indexOf(last) >= 0
                || text.startsWith("\n\n", at)
                || text.startsWith("\r\n\r\n", at)
                || (".!?".indexOf(last) >= 0 && Character.isWhitespace(text.charAt(at)) && !isAbbreviation(text, at));
    }

    private static boolean isAbbreviation(String text, int end) {
        return end >= 3 && text.charAt(end - 3) == '.';
    }

    private static Optional<MatchResult> find(String quote, String text) {
        if (quote.isBlank() || quote.length() > LONGEST) {
            return Optional.empty();
        }
        String words =
                Arrays.stream(quote.strip().split("\\s+")).map(Pattern::quote).collect(joining("\\s++"));
        return Pattern.compile(words).matcher(text).results().findFirst();
    }
}
