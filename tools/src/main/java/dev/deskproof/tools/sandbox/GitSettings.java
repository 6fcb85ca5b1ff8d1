package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.tool.Surroundings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The user's git settings that decide what a commit holds: identity, ignore rules, line endings, LFS and hooks. Without
 * them, git in the sandbox would commit or clean away what theirs leaves alone. Credentials and signing are left out.
 *
 * @param file the text of a {@code .gitconfig}
 * @param locations the files and folders that it names, which commands must be able to read
 */
record GitSettings(String file, List<Path> locations) {
    private static final String PATH_KEYS = "core\\.(excludesfile|attributesfile|hookspath)";
    private static final String KEYS =
            "^(user\\.(name|email)|init\\.defaultbranch|core\\.(autocrlf|eol)|pull\\.(rebase|ff)|filter\\.lfs\\.[a-z]+|"
                    + PATH_KEYS + ")$";

    /** A repository's own settings are left out: they apply anyway, and may name nothing outside it. */
    private static final Pattern ENTRY = Pattern.compile("(?:system|global)\\t((\\w+)(\\.lfs)?\\.(\\w+)) (.*)");

    private static final Path SYSTEM_FILE = Path.of("/etc/gitconfig");

    static GitSettings of(Surroundings around) throws IOException {
        Path home = around.paths().places().home();
        var file = new StringBuilder();
        var locations = new ArrayList<Path>();
        for (String line : ask(around).lines().toList()) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()) {
                String value = entry.group(5);
                if (entry.group(1).matches(PATH_KEYS)) {
                    value = value.startsWith("~/") ? home + value.substring(1) : value;
                    Programs.absolute(value).ifPresent(locations::add);
                }
                String section = entry.group(2) + (entry.group(3) == null ? "" : " \"lfs\"");
                file.append("[%s]\n\t%s = \"%s\"\n"
                        .formatted(
                                section,
                                entry.group(4),
                                value.replace("\\", "\\\\").replace("\"", "\\\"")));
            }
        }
        return new GitSettings(file.toString(), locations);
    }

    /** Git itself is asked, because the settings may depend on includes and on the folder. */
    private static String ask(Surroundings around) throws IOException {
        Path home = around.paths().places().home();
        boolean any = Files.exists(home.resolve(".gitconfig"))
                || Files.exists(home.resolve(".config/git/config"))
                || (Files.isReadable(SYSTEM_FILE)
                        && new String(Files.readAllBytes(SYSTEM_FILE), UTF_8).contains("lfs"));
        Optional<Path> git = any ? Programs.find("git", around) : Optional.empty();
        if (git.isEmpty()) {
            return "";
        }
        Process process = Threads.spawn(
                List.of(git.get().toString(), "config", "--show-scope", "--includes", "--get-regexp", KEYS),
                Map.of("HOME", home.toString()),
                around.paths().places().workspace());
        try {
            return Threads.await(
                    () -> new String(process.getInputStream().readAllBytes(), UTF_8), Duration.ofSeconds(10));
        } finally {
            process.destroyForcibly();
        }
    }
}
