package dev.deskproof.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;

/** Skips a test where commands cannot be sandboxed. */
final class Sandbox {
    private static final boolean WORKS = works();

    private Sandbox() {}

    static void assumePresent() {
        assumeTrue(WORKS, "bwrap is missing, or may not create namespaces");
    }

    private static boolean works() {
        try {
            return new ProcessBuilder("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true")
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException _) {
            return false;
        }
    }
}
