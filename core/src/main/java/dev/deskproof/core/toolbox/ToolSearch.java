package dev.deskproof.core.toolbox;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** Finds tools by words of their name, group and description, and returns their schemas. */
final class ToolSearch extends OwnTool {
    private static final int MOST_MATCHES = 5;
    private static final int STEM_LENGTH = 5;
    private static final Set<String> FILLER = Set.of("the", "and", "for", "with", "tool", "tools", "that", "from");

    record Candidate(ToolSpec spec, String group) {
        int score(List<String> stems) {
            String title = (spec.name() + " " + group).toLowerCase(Locale.ROOT);
            String description = spec.description().toLowerCase(Locale.ROOT);
            return stems.stream()
                    .mapToInt(stem -> (title.contains(stem) ? 3 : 0) + (description.contains(stem) ? 1 : 0))
                    .sum();
        }
    }

    private final Supplier<List<Candidate>> candidates;

    ToolSearch(Supplier<List<Candidate>> candidates) {
        super("tool_search", null);
        this.candidates = candidates;
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        String query = arguments.get("query").text();
        return new Proposal(Action.reading(query), () -> ToolResult.of(search(query, context.json())));
    }

    private String search(String query, JsonCodec json) {
        List<Candidate> all = candidates.get().stream()
                .filter(tool -> !tool.spec().name().equals(name()))
                .toList();
        List<Candidate> matches = all.stream()
                .filter(tool -> tool.spec().name().equalsIgnoreCase(query.strip()))
                .toList();
        if (matches.isEmpty()) {
            matches = rank(all, query);
        }
        if (matches.isEmpty()) {
            return all.stream()
                    .map(tool -> tool.spec().name())
                    .limit(100)
                    .collect(joining(", ", "Nothing matches. The tools are: ", "."));
        }
        return matches.stream()
                .map(Candidate::spec)
                .map(spec -> spec.name() + ": " + spec.description() + "\n" + json.write(spec.schema()))
                .collect(joining("\n\n"));
    }

    /** The best matches, leaving out those that score under half of the best. */
    private static List<Candidate> rank(List<Candidate> all, String query) {
        List<String> stems = Arrays.stream(query.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> word.length() > 2 && !FILLER.contains(word))
                .map(word -> word.substring(0, Math.min(word.length(), STEM_LENGTH)))
                .toList();
        int best = all.stream().mapToInt(tool -> tool.score(stems)).max().orElse(0);
        return all.stream()
                .filter(tool -> best > 0 && tool.score(stems) * 2 >= best)
                .sorted(Comparator.comparingInt(tool -> -tool.score(stems)))
                .limit(MOST_MATCHES)
                .toList();
    }
}
