package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The home folder that commands see. It is made anew for each sandbox, from links to the user's toolchains, links into the
 * workspace's cache, and copies of the user's settings without their credentials.
 */
final class PrivateHome {
    private static final List<String> CACHES = Listing.read("caches");
    private static final List<String> FILTERED = Listing.read("settings");

    private final Surroundings around;
    private final Path usersHome;
    private final View view;
    private final Optional<InetSocketAddress> proxy;

    PrivateHome(Surroundings around, View view, Optional<InetSocketAddress> proxy) {
        this.around = around;
        this.usersHome = around.paths().places().home();
        this.view = view;
        this.proxy = proxy;
    }

    /**
     * Makes the folder.
     *
     * @param cache the workspace's cache, as commands see it
     */
    void furnish(Path home, Path cache) throws IOException {
        Files.createDirectory(home);
        for (Map.Entry<String, String> file : settings().entrySet()) {
            Files.writeString(createParents(home, home.resolve(file.getKey())), file.getValue());
        }
        var links = new TreeMap<Path, Path>();
        for (String name : CACHES) {
            String folder = name.replace(".", "").replace('/', '-');
            around.paths().places().cache().resolve(folder).toFile().mkdir();
            links.put(Path.of(name), cache.resolve(folder));
        }
        Stream.concat(view.zones().stream().map(PathPolicy.Zone::path), view.missingLinks().keySet().stream())
                .filter(path -> path.startsWith(usersHome) && !path.equals(usersHome))
                .filter(path -> Programs.real(path).filter(view::shows).isPresent())
                .forEach(path -> links.putIfAbsent(usersHome.relativize(path), path));
        Toolchains.IN_HOME.stream()
                .filter(name -> Files.exists(usersHome.resolve(name)))
                .forEach(name -> links.putIfAbsent(Path.of(name), usersHome.resolve(name)));
        var made = new ArrayList<Path>();
        for (Map.Entry<Path, Path> link : links.entrySet()) {
            // Nothing is ever made through a link, which from here would lead into the user's own folders.
            Path place = home.resolve(link.getKey());
            if (made.stream().noneMatch(place::startsWith) && !Files.exists(place)) {
                made.add(Files.createSymbolicLink(createParents(home, place), link.getValue()));
            }
        }
    }

    /** Unlike {@link Files#createDirectories}, this never resolves the base, which may lie behind {@code /proc}. */
    static Path createParents(Path base, Path file) throws IOException {
        Path parent = requireNonNull(file.getParent());
        if (!parent.equals(base) && !Files.isDirectory(parent)) {
            Files.createDirectory(createParents(base, parent));
        }
        return file;
    }

    private Map<String, String> settings() throws IOException {
        var files = new HashMap<String, String>();
        for (int i = 0; i < FILTERED.size(); i += 2) {
            String text = read(FILTERED.get(i));
            if (!text.isEmpty()) {
                files.put(FILTERED.get(i), SettingsFilter.keep(text, FILTERED.get(i + 1)));
            }
        }
        proxy.map(Environment::javaProxyProperties)
                .orElse(List.of())
                .forEach(property ->
                        files.merge(".gradle/gradle.properties", "systemProp." + property + "\n", String::concat));
        Optional<Path> repository = Programs.real(usersHome.resolve(".m2/repository"));
        files.put(".m2/settings.xml", MavenSettings.of(read(".m2/settings.xml"), repository, proxy));
        files.put(".gitconfig", view.gitSettings().file());
        return files;
    }

    private String read(String name) throws IOException {
        Path file = usersHome.resolve(name);
        return Files.isRegularFile(file) && Files.isReadable(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
}
