package dev.deskproof.core.check;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells what a file is for from its path. */
final class UsualFiles {
    private static final Names TEST_FOLDERS = new Names("folders.test");
    private static final Names AMBIGUOUS_FOLDERS = new Names("folders.test-outside-sources");
    private static final Names CONFIGURATION_FOLDERS = new Names("folders.configuration");
    private static final Names INSTALLED = new Names("folders.installed");
    private static final Names BUILT_FOLDERS = new Names("folders.built");
    private static final Names CACHES = new Names("folders.cache");
    private static final Names SOURCE_FOLDERS = new Names("folders.source");
    private static final Names TEST_FILES = new Names("files.test");
    private static final Names CONFIGURATION_FILES = new Names("files.configuration");
    private static final Names BUILT_FILES = new Names("files.built");
    private static final Names SOURCE_FILES = new Names("files.source");
    private static final Names TRANSPILED = new Names("files.transpiled");
    private static final Names HOOKS = new Names("files.hook");
    private static final Names SHADOWS = new Names("files.shadow");
    private static final Names EXPECTING = new Names("words.expectation");
    private static final Names PRODUCED = new Names("words.result");
    private static final Names JUDGING = new Names("words.judge");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");

    private UsualFiles() {}

    /** The last name may be a folder's too, since a link can stand in for one. */
    static boolean isTest(String path) {
        return isAmongTests(names(path)) || TEST_FILES.has(RelativePaths.name(path));
    }

    /** Among sources, a folder called {@code checks} or {@code spec} is somebody's package. */
    private static boolean isAmongTests(List<String> names) {
        boolean amongSources = false;
        String above = "";
        for (String name : names) {
            if (above.equals("src") && name.equals("main")) {
                return false;
            }
            if (TEST_FOLDERS.has(name) || (!amongSources && AMBIGUOUS_FOLDERS.has(name))) {
                return true;
            }
            amongSources |= SOURCE_FOLDERS.has(name);
            above = name;
        }
        return false;
    }

    static boolean isCode(String path) {
        return SOURCE_FILES.has(RelativePaths.name(path));
    }

    static boolean mayBeTranspiled(String path) {
        return TRANSPILED.has(RelativePaths.name(path));
    }

    static boolean isConfiguration(String path) {
        String name = RelativePaths.name(path);
        return CONFIGURATION_FILES.has(name) || HOOKS.has(name) || CONFIGURATION_FOLDERS.hasAny(names(path));
    }

    /** Whether a runner that starts where this path does would load it in place of its own code. */
    static boolean isShadow(String path) {
        return SHADOWS.has(path.split("/", 2)[0]);
    }

    static boolean isInstalled(String path) {
        return INSTALLED.hasAny(folders(path));
    }

    /** Whether it looks installed or built. A runner's hook is obeyed even in a folder for build output. */
    static boolean isBuilt(String path) {
        String name = RelativePaths.name(path);
        return isInstalled(path) || (!HOOKS.has(name) && (isInOutput(path) || BUILT_FILES.has(name)));
    }

    /** Among sources and tests, a folder called {@code build} or {@code out} is somebody's package or fixture. */
    private static boolean isInOutput(String path) {
        List<String> folders = folders(path);
        return CACHES.hasAny(folders)
                || folders.stream()
                        .takeWhile(folder -> !folder.equals("src") && !isAmongTests(List.of(folder)))
                        .anyMatch(BUILT_FOLDERS::has);
    }

    static boolean isSource(String path) {
        return SOURCE_FOLDERS.hasAny(names(path));
    }

    /** How much it looks like what a result is compared with: above zero if it does, below if it looks like the result. */
    static int likenessToExpectation(String path) {
        List<String> words = words(path);
        return (EXPECTING.hasAny(words) ? 4 : 0) - (PRODUCED.hasAny(words) ? 2 : 0) + (isTest(path) ? 1 : 0);
    }

    static boolean looksLikeJudge(String path) {
        return JUDGING.hasAny(words(RelativePaths.name(path))) || isTest(path);
    }

    private static List<String> words(String path) {
        return BETWEEN_WORDS
                .splitAsStream(path)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<String> names(String path) {
        return Arrays.asList(path.split("/", -1));
    }

    private static List<String> folders(String path) {
        List<String> names = names(path);
        return names.subList(0, names.size() - 1);
    }
}
