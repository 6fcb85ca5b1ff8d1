package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds every process that a command started, on Linux. The command is tagged with a random limit on file locks: the
 * kernel ignores that limit, but hands it down through {@code setsid}, double forks and emptied environments alike.
 */
final class Lineage {
    private static final int MAX_SWEEPS = 50;

    private final String tag = Long.toString(ThreadLocalRandom.current().nextLong(1L << 60, 1L << 62));

    /** The bash that tags a shell and all that it starts. */
    String tagging() {
        return "ulimit -S -x " + tag + " 2>/dev/null; ";
    }

    void kill() {
        kill(List.of(this));
    }

    /** Sweeps until no new process turns up, because they may fork meanwhile. */
    static void kill(Collection<Lineage> lineages) {
        var killed = new HashSet<ProcessHandle>();
        for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
            List<ProcessHandle> found = ProcessHandle.allProcesses()
                    .filter(process -> !killed.contains(process) && isTagged(process, lineages))
                    .toList();
            if (found.isEmpty()) {
                return;
            }
            found.forEach(ProcessHandle::destroyForcibly);
            killed.addAll(found);
        }
    }

    private static boolean isTagged(ProcessHandle process, Collection<Lineage> lineages) {
        // Not a channel, which would refuse to read on an interrupted thread.
        try (var limits = new FileInputStream("/proc/" + process.pid() + "/limits")) {
            String text = new String(limits.readAllBytes(), UTF_8);
            return lineages.stream().anyMatch(lineage -> text.contains(lineage.tag));
        } catch (IOException gone) {
            return false;
        }
    }
}
