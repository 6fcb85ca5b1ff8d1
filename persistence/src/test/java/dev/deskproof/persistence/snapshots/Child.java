package dev.deskproof.persistence.snapshots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@link ProcessesTest} does in another JVM. A failed assertion ends it with an error. */
final class Child {
    private Child() {}

    public static void main(String[] args) throws Exception {
        var bench = new Bench(Path.of(args[1]));
        switch (args[0]) {
            case "churn" -> churn(bench);
            case "take" -> bench.since(bench.take());
            case "unreadable" -> unreadable(bench);
            case "full" -> full(bench);
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static void churn(Bench bench) throws Exception {
        Path scratch = Files.createDirectories(bench.work.resolve("scratch"));
        for (int i = 0; i < 10_000; i++) {
            Files.deleteIfExists(scratch.resolve(Integer.toString(i - 1)));
            bench.write("scratch/" + i, 2_500_000, System.nanoTime());
            System.out.println(bench.take());
        }
    }

    private static void unreadable(Bench bench) throws Exception {
        bench.sh("mkdir -p closed/deep; echo 1 > closed/deep/test; echo 1 > file");
        SnapshotId before = bench.take();
        bench.sh("echo 2 > closed/deep/test; echo 2 > file; chmod 0 closed file");
        try {
            assertThat(bench.omissions()).containsExactly("closed/ (unreadable)", "file (unreadable)");
            assertThat(bench.told(before)).containsExactly("changed closed/deep/test", "changed file");
            assertThat(bench.take()).isEqualTo(bench.take());
            assertThat(bench.undo(bench.since(before)).values()).containsOnly(Snapshots.Restored.UNWRITABLE);
        } finally {
            bench.sh("chmod 755 closed; chmod 644 file");
        }
        assertThat(bench.undo(bench.since(before)).values()).containsOnly(Snapshots.Restored.DONE);
    }

    private static void full(Bench bench) throws Exception {
        bench.write("a", "original");
        SnapshotId before = bench.take();
        bench.write("a", 2_500_000, 1);

        assertThatThrownBy(bench::take).isInstanceOf(DiskFullException.class);
        bench.write("a", "changed");
        bench.undo(bench.since(before));
        assertThat(bench.read("a")).isEqualTo("original");
    }
}
