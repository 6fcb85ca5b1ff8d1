package dev.deskproof.core.permission;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a shell line into its commands and their words. It knows only the part of the language whose meaning is plain
 * from the text: quotes, {@code && || ; |}, and discarding or merging output. Anything else (substitution, variables,
 * other redirection, grouping) makes the line opaque.
 */
final class ShellLine {
    private static final Pattern HARMLESS_REDIRECT =
            Pattern.compile("(2>&1|[12&]?>[ \\t]*/dev/null)(?=[ \\t\\n;|&]|\\z)");
    private static final Pattern SEPARATOR = Pattern.compile("&&|\\|\\||[;|\\n]");
    private static final Pattern WORD =
            Pattern.compile("(?:[\\p{L}\\p{N}_./:=,+@%~^*?-]++|'[^']*+'|\"[^\"$`\\\\]*+\")++");

    private ShellLine() {}

    /** Each command as its words, quotes kept; empty if the line is opaque. */
    static List<List<String>> commands(String line) {
        var commands = new ArrayList<List<String>>();
        var words = new ArrayList<String>();
        Matcher token = WORD.matcher(line);
        int at = 0;
        int endOfWord = -1;
        while (at < line.length()) {
            if (line.charAt(at) == ' ' || line.charAt(at) == '\t') {
                at++;
                continue;
            }
            token.region(at, line.length());
            if (token.usePattern(SEPARATOR).lookingAt()) {
                commands.add(List.copyOf(words));
                words.clear();
            } else if (at == endOfWord || !token.usePattern(HARMLESS_REDIRECT).lookingAt()) {
                if (!token.usePattern(WORD).lookingAt()) {
                    return List.of();
                }
                words.add(token.group());
                endOfWord = token.end();
            }
            at = token.end();
        }
        commands.add(words);
        return commands.stream().filter(command -> !command.isEmpty()).toList();
    }
}
