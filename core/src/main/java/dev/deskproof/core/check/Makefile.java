package dev.deskproof.core.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A makefile's plain rules and variables. Includes, functions and pattern rules are not followed. */
final class Makefile {
    private static final int LONGEST_LINE = 10_000;
    private static final Pattern VARIABLE = Pattern.compile("(?:export +)?(\\w+) *[:?]*= *(.*)");
    private static final Pattern RULE = Pattern.compile("([^:=#]+)::?([^;#]*)(?:;(.*)|#.*)?");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$|\\$[({](\\w+)[)}]");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private record Rule(List<String> needs, List<String> lines) {}

    private final Map<String, String> variables = new HashMap<>(Map.of("MAKE", "make"));
    private final Map<String, List<Rule>> rules = new LinkedHashMap<>();

    Makefile(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.replace("\\\n", " ").lines().toList()) {
            if (line.startsWith("\t")) {
                lines.add(line);
            } else if (line.length() <= LONGEST_LINE) {
                Matcher variable = VARIABLE.matcher(line);
                Matcher rule = RULE.matcher(line);
                if (variable.matches()) {
                    variables.put(variable.group(1), expand(variable.group(2)));
                } else if (rule.matches()) {
                    lines = add(rule);
                }
            }
        }
    }

    /** Returns the rule's recipe, to be added to. */
    private List<String> add(Matcher found) {
        var rule = new Rule(words(found.group(2)), new ArrayList<>());
        if (found.group(3) != null) {
            rule.lines().add(found.group(3));
        }
        words(found.group(1))
                .forEach(target ->
                        rules.computeIfAbsent(target, name -> new ArrayList<>()).add(rule));
        return rule.lines();
    }

    /** The goals, or else the first target, and the targets that those need. */
    Set<String> targetsFor(List<String> goals) {
        var pending = new ArrayDeque<>(goals);
        if (goals.isEmpty()) {
            rules.keySet().stream()
                    .filter(name -> !name.startsWith("."))
                    .limit(1)
                    .forEach(pending::add);
        }
        var targets = new LinkedHashSet<String>();
        while (!pending.isEmpty()) {
            String target = pending.pop();
            if (targets.add(target)) {
                rules.getOrDefault(target, List.of()).stream()
                        .flatMap(rule -> rule.needs().stream())
                        .filter(rules::containsKey)
                        .forEach(pending::add);
            }
        }
        return targets;
    }

    List<String> recipeOf(String target) {
        return rules.getOrDefault(target, List.of()).stream()
                .flatMap(rule -> rule.lines().stream())
                .map(line -> expand(line).replaceFirst("^[\\s@+-]+", ""))
                .toList();
    }

    private List<String> words(String text) {
        return SPACES.splitAsStream(expand(text).strip())
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** An unknown variable is left for the shell's reading, as one of its own. */
    private String expand(String text) {
        String whole = REFERENCE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null
                                ? "$"
                                : variables.getOrDefault(found.group(1), "${" + found.group(1) + "}")));
        return whole.length() > LONGEST_LINE ? "" : whole;
    }
}
