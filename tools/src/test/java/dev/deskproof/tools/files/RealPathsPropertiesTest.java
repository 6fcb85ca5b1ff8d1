package dev.deskproof.tools.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class RealPathsPropertiesTest {
    private final Desk desk = new Desk();

    @BeforeProperty
    void layOutLinks() throws Exception {
        desk.file("a/a/file", "");
        desk.file(desk.home.resolve("a/file"), "");
        for (Path folder : List.of(desk.workspace, desk.workspace.resolve("a"), desk.home)) {
            desk.link(folder.resolve("out"), desk.home.resolve("a"));
            desk.link(folder.resolve("in"), desk.workspace.resolve("a/a"));
            desk.link(folder.resolve("chain"), "out/../in");
            desk.link(folder.resolve("dangling"), desk.home.resolve("none/x"));
        }
    }

    @AfterProperty
    void tidy() throws Exception {
        desk.close();
    }

    @Provide
    Arbitrary<String> paths() {
        return Arbitraries.of("a", "a", "..", ".", "out", "in", "chain", "dangling", "file", "none")
                .list()
                .ofMinSize(1)
                .ofMaxSize(7)
                .map(parts -> String.join("/", parts));
    }

    @Property(seed = "4104", tries = 2000)
    void agreesWithTheSystemAndLeavesNoLink(@ForAll("paths") String path) throws Exception {
        Path given = desk.workspace.resolve(path);

        Path real = RealPaths.of(given, desk.context.paths());

        assertThat(Stream.iterate(real, Objects::nonNull, Path::getParent)).noneMatch(Files::isSymbolicLink);
        assertThat(real).isNormalized();
        if (Files.exists(given)) {
            Path expected = given.toRealPath();
            if (expected.startsWith(desk.workspace) || expected.startsWith(desk.home)) {
                assertThat(real).isEqualTo(expected);
            }
        }
    }
}
