package dev.deskproof.tools.shell;

import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.tools.sandbox.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code bash}, and the tools for its background jobs. */
public final class ShellTools implements Toolkit {
    private final Platform platform = Platform.current();

    @Override
    public List<Tool> tools() {
        return List.of(new BashTool(), BackgroundTool.OUTPUT, BackgroundTool.LIST, BackgroundTool.STOP);
    }

    @Override
    public Map<String, String> brief(Surroundings surroundings) {
        if (platform.plainObstacle(surroundings).isPresent()) {
            return note(platform.usesPowerShell(surroundings) ? "powershell" : "no-sandbox");
        }
        return liesInsideHiddenRepository(surroundings.paths()) ? note("outer-repository") : Map.of();
    }

    @Override
    public List<Finding> examine(Surroundings surroundings) {
        return List.of(platform.examine(surroundings));
    }

    private static boolean liesInsideHiddenRepository(PathPolicy paths) {
        return Stream.iterate(paths.places().workspace(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .filter(top -> paths.accessTo(top) == PathPolicy.Access.HIDDEN
                        && !top.equals(paths.places().home()))
                .isPresent();
    }

    private static Map<String, String> note(String name) {
        return Map.of("shell", Texts.of(ShellTools.class, name + ".txt"));
    }
}
