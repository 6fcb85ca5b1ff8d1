package dev.deskproof.tools.checks;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a workspace's test commands by the rules in {@code test-commands.txt}. */
record TestCommands(StagedFiles files) {
    private static final int MOST_READ = 256 << 10;
    private static final String TEST_SCRIPT =
            "\"scripts\"\\s*:\\s*\\{(?:\\s*+STRING\\s*:\\s*STRING\\s*,)*?\\s*\"test\"\\s*:\\s*"
                            .replace("STRING", "\"(?:[^\"\\\\]++|\\\\.)*+\"")
                    + "\"(?!(?:echo\\b(?:[^\"\\\\&;]++|\\\\.)*+|true|:)?[&; ]*(?:exit \\d)?\")";

    List<Check.Command> find() {
        var byFamily = new LinkedHashMap<String, Check.Command>();
        for (String rule :
                Texts.of(TestCommands.class, "test-commands.txt").lines().toList()) {
            List<String> cells = List.of(rule.split(" {2,}"));
            if (!rule.startsWith("#")
                    && !byFamily.containsKey(cells.getFirst())
                    && cells.stream().skip(2).allMatch(this::holds)) {
                byFamily.put(cells.getFirst(), new Check.Command(cells.get(1)));
            }
        }
        return List.copyOf(byFamily.values());
    }

    private boolean holds(String condition) {
        if (condition.equals("test-script")) {
            return holds("package.json", TEST_SCRIPT);
        }
        String[] halves = condition.split(" ~ ", 2);
        return Stream.of(halves[0].split("\\|")).anyMatch(path -> holds(path, halves.length == 2 ? halves[1] : ""));
    }

    private boolean holds(String path, String regex) {
        try {
            Subject subject = files.find(path);
            return Pattern.compile(regex, Pattern.MULTILINE)
                    .matcher(contentOf(subject))
                    .find();
        } catch (IOException | Shortfall | ProblemException e) {
            return false;
        }
    }

    private static String contentOf(Subject subject) throws IOException, Shortfall {
        if (subject.isFolder()) {
            return subject.entries().stream().map(Subject::name).collect(joining("\n"));
        }
        try (Text text = subject.text()) {
            return text.next(MOST_READ);
        }
    }
}
