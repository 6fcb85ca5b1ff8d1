package dev.deskproof.core.permission;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Matches command lines against rules, and proposes the narrowest useful rule for one. */
final class CommandRules {
    private static final String ANY_ARGUMENTS = "*";

    /** Subcommands that do the same kind of thing whatever arguments follow. */
    private static final Map<String, Set<String>> STEADY_SUBCOMMANDS = Map.of(
            "git", Set.of("log", "status", "diff", "show", "blame", "add", "commit"),
            "mvn", Set.of("compile", "test", "package", "verify"),
            "npm", Set.of("test", "ls"),
            "cargo", Set.of("build", "check", "test", "clippy"),
            "go", Set.of("build", "test", "vet"));

    private CommandRules() {}

    /** A line is covered if a rule is that very line, or if every command in it matches a rule. */
    static boolean cover(List<String> rules, String line) {
        if (rules.contains(line)) {
            return true;
        }
        List<List<String>> patterns = rules.stream()
                .map(ShellLine::commands)
                .filter(commands -> commands.size() == 1)
                .map(List::getFirst)
                .toList();
        List<List<String>> commands = ShellLine.commands(line);
        return !commands.isEmpty()
                && commands.stream().allMatch(words -> patterns.stream().anyMatch(rule -> matches(rule, words)));
    }

    /** Rules that cover the line. None if the only way to write one would cover far more, as for {@code rm *}. */
    static List<String> suggest(String line) {
        List<List<String>> commands = ShellLine.commands(line);
        if (commands.isEmpty()) {
            return List.of(line);
        }
        if (commands.stream()
                .anyMatch(words -> !isSteady(words) && words.getLast().equals(ANY_ARGUMENTS))) {
            return List.of();
        }
        return commands.stream()
                .map(words -> isSteady(words) ? List.of(words.get(0), words.get(1), ANY_ARGUMENTS) : words)
                .map(words -> String.join(" ", words))
                .toList();
    }

    private static boolean isSteady(List<String> words) {
        return words.size() > 1
                && STEADY_SUBCOMMANDS.getOrDefault(words.get(0), Set.of()).contains(words.get(1));
    }

    private static boolean matches(List<String> rule, List<String> words) {
        if (!rule.getLast().equals(ANY_ARGUMENTS)) {
            return rule.equals(words);
        }
        int fixed = rule.size() - 1;
        return words.size() >= fixed && words.subList(0, fixed).equals(rule.subList(0, fixed));
    }
}
