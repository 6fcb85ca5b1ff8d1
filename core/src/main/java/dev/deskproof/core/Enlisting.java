package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.board.Entries;
import dev.deskproof.core.board.Founding;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.transcript.MessageId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a new run its place in a job, if it has one, inside the transaction that stores it. */
record Enlisting(RunChange change, Folders folders) {
    /**
     * A run of the user's joins the open job of its conversation, or else begins one if its demands call for that.
     *
     * @param before the conversation's last run
     */
    void forUser(Task task, MessageId words, @Nullable RunRecord before) {
        Transaction tx = change.tx();
        Demands demands = task.demands();
        Optional<Ticket> open = Optional.ofNullable(before)
                .flatMap(RunRecord::making)
                .filter(TicketId::isWhole)
                .map(tx.tickets()::get)
                .filter(Ticket::isOpen);
        if (open.isPresent()) {
            join(open.get(), task.text());
        } else if (demands.needJob()) {
            Founding.found(
                    change,
                    task.text(),
                    demands.checks().isEmpty()
                            ? tx.jobs().remembered(change.run().workspace())
                            : List.of());
        }
        change.run().making().ifPresent(whole -> impose(demands, tx.tickets().get(whole), words));
        tx.accounts().allow(change.run(), demands.budget());
    }

    /**
     * A run that the program starts is entered on its ticket.
     *
     * @throws ProblemException if another has taken its place meanwhile
     */
    void forProgram(RunRecord starter) {
        Transaction tx = change.tx();
        RunRecord run = change.run();
        Ticket ticket = tx.tickets().get(requireNonNull(run.post()).ticket());
        if (run.isReview()) {
            tx.tickets()
                    .save(tx.tickets()
                            .lastHandOver(ticket.id())
                            .orElseThrow()
                            .with(findings -> findings.reviewedIn(run.id(), null)));
            return;
        }
        if (ticket.id().isWhole() && !starter.id().equals(ticket.run())) {
            throw new ProblemException("Run " + ticket.run() + " has taken the job up already.", "Follow that one.");
        }
        tx.tickets().save(ticket.madeIn(run.id()));
    }

    /** Whatever the user says to a job that waits for them is their decision to have it go on, with those words. */
    private void join(Ticket whole, String words) {
        Transaction tx = change.tx();
        JobId job = whole.id().job();
        Boards boards = Boards.of(change);
        change.update(change.run().with(Post.leading(tx.jobs().get(job))));
        tx.tickets().save(whole.madeIn(change.run().id()));
        for (Ticket piece : tx.tickets().boardOf(job).pieces()) {
            if (piece.block().isPresent() && piece.run() != null) {
                tx.inbox()
                        .add(
                                tx.runs().get(piece.run()).conversation(),
                                words,
                                QueuedMessage.Delivery.NEXT_STEP,
                                QueuedMessage.Kind.WORDS);
                boards.reopen(piece);
            }
        }
        boards.reopen(tx.tickets().get(whole.id()));
    }

    private void impose(Demands demands, Ticket whole, MessageId words) {
        Transaction tx = change.tx();
        JobId job = whole.id().job();
        tx.jobs().save(tx.jobs().get(job).plus(demands.goal(), demands.protectedGlobs()));
        tx.tickets()
                .save(whole.checkedBy(
                                demands.checks().stream().map(Criterion::ofUser).toList())
                        .with(
                                demands.reviewer() == null
                                        ? whole.brief()
                                        : whole.brief().reviewedBy(demands.reviewer())));
        var entries = new Entries(tx, change.now(), folders);
        demands.requirements()
                .forEach(quote -> entries.add(
                        new Requirement(
                                Requirement.Id.NEW,
                                quote,
                                words,
                                new Requirement.OnJob(job),
                                null,
                                Requirement.Status.IN_FORCE,
                                Brief.USER,
                                change.now()),
                        change.run().id(),
                        true));
    }
}
