package dev.deskproof.cli.chat;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Controls;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.CompletionMatcher;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.CompletionMatcherImpl;

/** Completes slash commands, and file names after an {@code @}. */
record Completions(List<String> slashCommands, Path folder) implements Completer {
    /** Lets {@code @my} complete to {@code @"my file"}. */
    static CompletionMatcher ignoringQuotes() {
        return new CompletionMatcherImpl() {
            @Override
            public void compile(
                    Map<LineReader.Option, Boolean> options,
                    boolean prefix,
                    CompletingParsedLine line,
                    boolean caseInsensitive,
                    int errors,
                    String group) {
                super.compile(options, prefix, line, caseInsensitive, errors, group);
                matchers = List.of(simpleMatcher(candidate ->
                        candidate.replace("\"", "").startsWith(line.word().replace("\"", ""))));
            }
        };
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        String word = line.word();
        if (line.wordIndex() == 0 && word.startsWith("/")) {
            slashCommands.forEach(name -> candidates.add(new Candidate("/" + name)));
        } else if (word.startsWith("@")) {
            String parent = word.substring(1, Math.max(1, word.lastIndexOf('/') + 1));
            for (File file : requireNonNullElse(folder.resolve(parent).toFile().listFiles(), new File[0])) {
                String name = Controls.reveal(file.getName()) + (file.isDirectory() ? "/" : "");
                String path = parent + name;
                candidates.add(new Candidate(
                        path.contains(" ") && file.isFile() ? "@\"" + path + "\"" : "@" + path,
                        name,
                        null,
                        null,
                        null,
                        null,
                        file.isFile()));
            }
        }
    }
}
