package dev.deskproof.persistence.snapshots;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a fresh workspace. */
abstract class Scenario {
    Bench bench;
    Path work;

    @BeforeEach
    void makeWorkspace(@TempDir Path root) throws IOException {
        bench = new Bench(root);
        work = bench.work;
    }
}
