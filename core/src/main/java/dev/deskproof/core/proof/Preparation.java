package dev.deskproof.core.proof;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.check.Tally;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Terms;
import dev.deskproof.core.ticket.Ticket;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What comes before a ticket's work: the user's checks run once, the files are pinned, and the terms are shown. */
record Preparation(Duty duty) {
    void take() {
        Ticket ticket = duty.ticket();
        if (ticket.base() != null) {
            begin(ticket, List.of());
            return;
        }
        Optional<Criterion> untried = ticket.criteria().stream()
                .filter(criterion -> criterion.byUser() && criterion.before() == null)
                .findFirst();
        if (untried.isPresent()) {
            Checking.of(duty.stretch())
                    .run(untried.get(), CheckResult.Occasion.BEFORE_WORK, Stage.IN_PLACE)
                    .ifPresent(this::record);
        } else {
            duty.stretch()
                    .tracking()
                    .snapshot()
                    .ifPresent(base -> begin(ticket.basedOn(contestedBase().orElse(base.id())), base.omissions()));
        }
    }

    /** Tests that another job waits to have judged must not become the originals by starting anew. */
    private Optional<SnapshotId> contestedBase() {
        Path workspace = duty.stretch().run().workspace();
        return duty.stretch()
                .progress()
                .read(tx -> tx.jobs().open().reversed().stream()
                        .filter(job ->
                                duty.ticket().id().isWhole() && job.workspace().equals(workspace))
                        .map(job -> tx.tickets().get(job.id().whole()))
                        .filter(other -> other.block()
                                .filter(block -> block.kind() == Block.Kind.CHANGED_TESTS)
                                .isPresent())
                        .findFirst()
                        .map(Ticket::base));
    }

    private void record(CheckResult result) {
        Ticket tried = duty.ticket()
                .checkedBy(List.of(new Criterion(result.check(), true, result.status(), Tally.of(result.output()))));
        duty.change(change -> {
            change.journal(new RunEvent.CheckRan(result));
            change.tx().tickets().save(tried);
            if (result.status() == CheckResult.Status.ERROR) {
                Duty.block(
                        change,
                        tried,
                        new Block(
                                Block.Kind.CANNOT_CHECK,
                                new Problem(
                                        Examination.cannotRun(result),
                                        "No work has begun. Mend or remove the check, or resume to begin all the same.")));
            }
        });
    }

    private void begin(Ticket ticket, List<Omission> notCovered) {
        duty.change(change -> {
            if (ticket.id().isWhole()) {
                change.journal(new RunEvent.WorkBegins(terms(change, ticket, notCovered)));
            }
            Boards.of(change).move(ticket, Course::begun);
        });
    }

    private Terms terms(RunChange change, Ticket ticket, List<Omission> notCovered) {
        Stretch stretch = duty.stretch();
        RunRecord run = change.run();
        Profile profile = run.profile();
        List<String> grants = Stream.of(
                        profile.hosts(),
                        profile.roots().stream()
                                .map(root -> new Grant(Grant.Kind.READ, root.toString()))
                                .toList(),
                        change.tx().rules().grantsIn(stretch.folders().workspaceOf(run.workspace())))
                .flatMap(List::stream)
                .map(Grant::toString)
                .distinct()
                .toList();
        return new Terms(
                ticket,
                Binding.on(change.tx(), run, stretch.folders()).stream()
                        .map(Requirement::quote)
                        .toList(),
                profile.mode(),
                grants,
                stretch.meter().ofJob(change.tx(), ticket.id().job()),
                notCovered);
    }
}
