package dev.deskproof.core.loop;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises two kinds of claim in an English answer. Quoted text, code, conditions and denials are no claims. */
final class Claims {
    private Claims() {}

    /** Compiled only for an answer that has one of the telling words. */
    private static final class Forms {
        static final Pattern NOT_OWN_WORDS =
                Pattern.compile("(?s)```.*?```|`[^`\\n]*+`|\"[^\"\\n]*+\"|“[^”\\n]*+”|(?m:^>[^\\n]*+)");
        static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?;])\\s+|\\R");
        static final Pattern HEDGE = Pattern.compile(
                "\\b(not|never|no longer|cannot|unable|if|unless|until|whether|should|would|could|might|may|expect\\w*|ensures?|make sure|to (see|confirm|verify|check))\\b|n['’]t\\b|\\?");
        static final Pattern PASSED = Pattern.compile(
                "\\b(tests?|test suite|specs|test run)\\b(:| (are|is|were|was|all|now|still|have|has|both|ran and|run and)){0,4} (pass|passes|passed|passing|green|succeed|succeeded)\\b(?! (in|an?|the|it|them|null|through|to|as)\\b(?! (\\d|ci|under)))|\\b(passes|passed|passing) (all|every)( \\w+){0,2} tests?\\b");
        static final Pattern PROMISE = Pattern.compile(
                "\\bi(['’]ll| will) (\\w+ ){0,2}?(report back|get back to you|let you know|follow up|check back|keep you (posted|updated)|update you|notify you|ping you|(send|share|post|have) (you )?the results?|check (on it|again) (in|later))\\b");
    }

    static boolean testsPassed(String answer) {
        String text = answer.toLowerCase(Locale.ROOT);
        return (text.contains("test") || text.contains("specs"))
                && sentences(text)
                        .anyMatch(sentence -> Forms.PASSED.matcher(sentence).find()
                                && !Forms.HEDGE.matcher(sentence).find()
                                && !sentence.matches(".*\\b(when|once|will)\\b.*"));
    }

    static boolean promisesResults(String answer) {
        String text = answer.toLowerCase(Locale.ROOT);
        return (text.contains("ll ") && (text.contains("i'll") || text.contains("i’ll") || text.contains("i will")))
                && sentences(text)
                        .anyMatch(sentence -> Forms.PROMISE.matcher(sentence).find()
                                && !sentence.matches(".*\\b(not|if you|(once|when) you)\\b.*"));
    }

    private static Stream<String> sentences(String text) {
        return Forms.SENTENCE_END.splitAsStream(
                Forms.NOT_OWN_WORDS.matcher(text).replaceAll(""));
    }
}
