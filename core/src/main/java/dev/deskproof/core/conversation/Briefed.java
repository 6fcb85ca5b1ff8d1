package dev.deskproof.core.conversation;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a conversation's model has been told of its surroundings, by section.
 *
 * @param revised the sections that a notice has ever changed or withdrawn
 */
public record Briefed(Map<String, String> sections, Set<String> revised) {
    private static final String UNKNOWN = "";

    public Briefed {
        sections = Collections.unmodifiableMap(new LinkedHashMap<>(sections));
        revised = Collections.unmodifiableSet(new TreeSet<>(revised));
    }

    /** The keys whose sections differ from these, in order: those that are gone first. */
    public List<String> differencesFrom(Map<String, String> current) {
        return Stream.concat(
                        sections.keySet().stream().filter(key -> !current.containsKey(key)),
                        current.keySet().stream().filter(key -> !Objects.equals(current.get(key), sections.get(key))))
                .toList();
    }

    /** After a notice has told the model the differences. */
    public Briefed updatedTo(Map<String, String> current) {
        var all = new HashSet<>(revised);
        all.addAll(differencesFrom(current));
        return new Briefed(current, all);
    }

    /** A branch may have any of the notices or none, so it must be told again about all that they touched. */
    public Briefed forBranch() {
        var known = new LinkedHashMap<>(sections);
        revised.forEach(key -> known.put(key, UNKNOWN));
        return new Briefed(known, revised);
    }
}
