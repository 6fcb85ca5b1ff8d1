package dev.deskproof.tools.search;

import dev.deskproof.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** A file pattern as in {@code .gitignore}, with {@code {a,b}} for alternatives. The empty one matches every file. */
final class Glob {
    private static final Pattern BRACES = Pattern.compile("(?<!\\\\)\\{([^{}]*)}");
    private static final int MOST_ALTERNATIVES = 256;
    private static final int LONGEST = 1000;

    private final boolean excluding;
    private final List<FastIgnoreRule> alternatives = new ArrayList<>();

    Glob(String pattern) {
        excluding = pattern.isEmpty() || pattern.startsWith("!");
        if (pattern.startsWith("/") || pattern.startsWith("~/") || pattern.startsWith("../")) {
            throw new ProblemException(
                    "A glob is relative to the folder that is searched.",
                    "Give the folder as path, and the rest as the glob.");
        }
        if (!pattern.isEmpty()) {
            expand(excluding ? pattern.substring(1) : pattern);
        }
    }

    private void expand(String pattern) {
        if (alternatives.size() == MOST_ALTERNATIVES || pattern.length() > LONGEST) {
            throw new ProblemException("The glob is too long, or has too many alternatives.", "Use a simpler one.");
        }
        Matcher braces = BRACES.matcher(pattern);
        if (braces.find()) {
            for (String choice : braces.group(1).split(",", -1)) {
                expand(pattern.substring(0, braces.start()) + choice + pattern.substring(braces.end()));
            }
        } else {
            alternatives.add(new FastIgnoreRule(pattern.replaceFirst("^\\./", "/")
                    .replaceFirst("^#", "\\\\#")
                    .replaceFirst("/$", "/**")));
        }
    }

    boolean matches(String path) {
        // Excluding a folder's name excludes all that is in it.
        return alternatives.stream().anyMatch(rule -> rule.isMatch(path, false, !excluding)) != excluding;
    }
}
