package dev.deskproof.core.prompt;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.workspace.PathPolicy;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the model is told about its surroundings, in sections. A conversation's first briefing is part of its system
 * prompt; later changes are appended as a notice, so the prompt's prefix never moves.
 */
public record Briefing(Map<String, String> sections) {
    /**
     * Gathers the sections.
     *
     * @param moreTools the names of the tools that are not declared, by group
     * @param contributed the toolkits' own sections
     */
    public static Briefing of(
            PathPolicy paths,
            Profile profile,
            LocalDate today,
            Map<String, List<String>> moreTools,
            Map<String, String> contributed) {
        var sections = new LinkedHashMap<String, String>();
        sections.put(
                "more tools",
                Say.MORE_TOOLS.with(moreTools.entrySet().stream()
                        .map(group -> group.getKey() + " (" + String.join(", ", group.getValue()) + ")")
                        .collect(joining("; "))));
        sections.put("workspace", Say.WORKSPACE.with(paths.places().workspace(), System.getProperty("os.name")));
        if (!paths.writableFolder().equals(paths.places().workspace())) {
            sections.put("writable folder", Say.WORKSPACE_TOO_WIDE.with(paths.writableFolder()));
        }
        if (!profile.roots().isEmpty()) {
            sections.put("readable folders", Say.ROOTS.with(profile.roots()));
        }
        switch (profile.mode()) {
            case READ_ONLY -> sections.put("mode", Say.MODE_READ_ONLY.with());
            case ASK -> sections.put("mode", Say.MODE_ASK.with());
            case AUTO, ALLOW_ALL -> {}
        }
        sections.put("date", Say.DATE.with(today));
        sections.putAll(contributed);
        return new Briefing(sections);
    }

    public String systemPrompt() {
        return Texts.of(Briefing.class, "system.md") + "\n\n" + String.join("\n", sections.values());
    }

    /** What differs from the sections that the model has already been told. */
    public Optional<Message.Notice> changesSince(Briefed briefed) {
        String changes = briefed.differencesFrom(sections).stream()
                .map(key -> sections.getOrDefault(key, Say.BRIEFING_GONE.with(key)))
                .collect(joining("\n"));
        return changes.isEmpty() ? Optional.empty() : Optional.of(Say.BRIEFING_CHANGED.notice(changes));
    }
}
