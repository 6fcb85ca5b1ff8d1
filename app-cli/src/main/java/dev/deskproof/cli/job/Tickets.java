package dev.deskproof.cli.job;

import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.text.Texts;
import java.util.List;

/** Which ticket the user means. */
final class Tickets {
    private Tickets() {}

    static int named(Target target) {
        return target.ticket()
                .orElseThrow(() -> new UsageException(
                        "No ticket is named.", "Give its number from `deskproof board`; 0 is the whole job."));
    }

    /** The one that is named, or else the only one that is blocked, or else the whole job. */
    static int meant(Target target) {
        return target.ticket().orElseGet(() -> {
            List<Integer> blocked = target.job().board().tickets().stream()
                    .filter(ticket -> ticket.block().isPresent())
                    .map(ticket -> ticket.id().number())
                    .toList();
            if (blocked.size() > 1) {
                throw new UsageException(
                        "Several tickets need you: " + Texts.first(blocked, 10) + ".", "Give the number of one.");
            }
            return blocked.isEmpty() ? 0 : blocked.getFirst();
        });
    }
}
