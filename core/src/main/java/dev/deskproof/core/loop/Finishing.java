package dev.deskproof.core.loop;

import dev.deskproof.core.board.Founding;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.proof.TicketWork;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import java.util.List;
import java.util.Optional;

/** What follows the bot's answer: a hand-over if there is anything to check, and otherwise the run's end. */
record Finishing(Stretch stretch) implements Step {
    @Override
    public boolean take() {
        Progress progress = stretch.progress();
        if (progress.window().answer().isEmpty()) {
            return false;
        }
        Optional<TicketId> ticket = stretch.run().making();
        if (ticket.isPresent()) {
            progress.advance(change -> TicketWork.submit(change, ticket.get()));
            return true;
        }
        stretch.bench().clear();
        if (stretch.tracking().end()) {
            progress.advance(Finishing::finish);
        }
        return true;
    }

    /** A run that changed no file stays a plain run, whatever checks its workspace has. */
    private static void finish(RunChange change) {
        if (change.deliverNext()) {
            return;
        }
        RunRecord run = change.run();
        List<Check> checks = run.post() == null ? change.tx().jobs().remembered(run.workspace()) : List.of();
        if (!checks.isEmpty() && Founding.hasChangedFiles(change)) {
            Founding.handingOver(change, checks);
        } else {
            Recovery.finish(change);
        }
    }
}
