package dev.deskproof.core.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.workspace.PathPolicy.Access;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPolicyTest {
    private static final Path HOME = Path.of("/home/ada");
    private static final Path DATA = HOME.resolve(".local/share/deskproof");

    private static PathPolicy policy(Path workspace, boolean readOnly, Path... roots) {
        var places =
                new Places(workspace, HOME, DATA, DATA.resolve("tmp"), DATA.resolve("output"), DATA.resolve("cache"));
        return new PathPolicy(places, List.of(roots), readOnly);
    }

    @ParameterizedTest
    @CsvSource({
        "shop/src/Main.java, WRITE",
        "shop/.git/index, WRITE",
        "shop/.git/hooks/pre-commit, READ",
        "shop/.git/config, READ",
        "shop/.git/commondir, READ",
        "shop/.git/config.worktree, READ",
        "shop/.git/modules/lib/config, READ",
        "shopping/list, HIDDEN",
        "notes/today, READ",
        ".local/share/deskproof/store.db, FORBIDDEN",
        ".local/share/deskproof/output/1, READ",
        ".local/share/deskproof/tmp/x, WRITE"
    })
    void theDeepestZoneDecides(String path, Access access) {
        assertThat(policy(HOME.resolve("shop"), false, HOME.resolve("notes")).accessTo(HOME.resolve(path)))
                .isEqualTo(access);
    }

    @ParameterizedTest
    @CsvSource({
        "letter.txt, READ",
        "work/a, WRITE",
        ".ssh/id_ed25519, HIDDEN",
        ".npmrc, HIDDEN",
        ".m2/settings.xml, HIDDEN"
    })
    void aWorkspaceThatIsTheHomeFolderIsWritableOnlyUnderWork(String path, Access access) {
        assertThat(policy(HOME, false).accessTo(HOME.resolve(path))).isEqualTo(access);
    }

    @Property(seed = "4711")
    void aReadOnlyRunWritesOnlyToItsTemp(@ForAll("paths") Path workspace, @ForAll("paths") Path path) {
        assertThat(policy(workspace, true).accessTo(path)).isNotEqualTo(Access.WRITE);
    }

    @Provide
    Arbitrary<Path> paths() {
        return Arbitraries.of("shop", "work", ".git", ".ssh", ".local", "share", "deskproof")
                .list()
                .ofMaxSize(4)
                .map(names -> HOME.resolve(String.join("/", names)));
    }
}
