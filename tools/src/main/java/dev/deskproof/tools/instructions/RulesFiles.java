package dev.deskproof.tools.instructions;

import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.tools.files.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the user's global {@code AGENTS.md}, then the project's from the repository's top down, into the prompt. */
public final class RulesFiles implements Toolkit {
    private static final List<String> NAMES = List.of("AGENTS.md", "CLAUDE.md");

    @Override
    public List<Tool> tools() {
        return List.of();
    }

    @Override
    public Map<String, String> brief(Surroundings surroundings) {
        var sections = new LinkedHashMap<String, String>();
        for (RulesFile file : find(surroundings.paths())) {
            file.section().ifPresent(section -> sections.put("rules:" + file.path(), section));
        }
        return sections;
    }

    @Override
    public List<Finding> examine(Surroundings surroundings) {
        return find(surroundings.paths()).stream().map(RulesFile::examine).toList();
    }

    private static List<RulesFile> find(PathPolicy policy) {
        Path workspace = policy.places().workspace();
        Path top = new Location(workspace, policy).repository().orElse(workspace);
        var files = new ArrayList<RulesFile>();
        for (Path folder = workspace; folder != null && folder.startsWith(top); folder = folder.getParent()) {
            NAMES.stream()
                    .map(folder::resolve)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .ifPresent(path -> files.addFirst(new RulesFile(path, top, policy)));
        }
        Path global = policy.places().data().resolve(NAMES.getFirst());
        if (Files.isRegularFile(global)) {
            files.addFirst(new RulesFile(global, top, policy));
        }
        return files;
    }
}
