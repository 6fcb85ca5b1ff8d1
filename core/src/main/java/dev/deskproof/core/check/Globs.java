package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;

/** The globs that a user protects, read as the lines of a {@code .gitignore}: the last that matches decides. */
final class Globs {
    private record Rule(Glob glob, boolean anyDepth, boolean protects) {
        boolean matches(String path) {
            for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
                if (glob.matches(path.substring(anyDepth ? path.lastIndexOf('/', end - 1) + 1 : 0, end))) {
                    return true;
                }
            }
            return false;
        }
    }

    private final List<Rule> lastFirst;

    private Globs(List<Rule> lastFirst) {
        this.lastFirst = lastFirst;
    }

    static Globs of(List<String> globs, Path workspace) {
        return new Globs(
                globs.reversed().stream().map(glob -> rule(glob, workspace)).toList());
    }

    private static Rule rule(String written, Path workspace) {
        boolean protects = !written.startsWith("!");
        String text = written.substring(protects ? 0 : 1).strip();
        return RelativePaths.within(workspace, ".", text)
                .or(() -> RelativePaths.shortest(text))
                .filter(inside -> !text.isEmpty() && !text.startsWith("~/"))
                .flatMap(inside -> Glob.parse(inside.equals(".") ? "**" : inside))
                .map(glob -> new Rule(glob, text.lastIndexOf('/', text.length() - 2) < 0, protects))
                .orElseThrow(() -> new ProblemException(
                        "\"" + written + "\" is not a glob for files in the workspace, or is too intricate.",
                        "Write it as in .gitignore, like tests/, *.snap or docs/**/*.md."));
    }

    boolean match(String path) {
        for (Rule rule : lastFirst) {
            if (rule.matches(path)) {
                return rule.protects();
            }
        }
        return false;
    }
}
