package dev.deskproof.system;

import java.util.concurrent.Callable;

/** Waits on a condition. The test's own timeout ends a wait that never does. */
final class Waiting {
    private Waiting() {}

    static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(10);
        }
    }
}
