package dev.deskproof.core.proof;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.Optional;

/** Decides about a ticket that no check objects to: it has it reviewed if need be, then gives it its verdict. */
record Judgement(Duty duty) {
    private static final String REVIEW = "the review";

    private record Case(JobRecord job, Board board, HandOver handOver, boolean hasRequirements) {}

    void take() {
        Stretch stretch = duty.stretch();
        Ticket ticket = duty.ticket();
        Case facts = stretch.progress()
                .read(tx -> new Case(
                        tx.jobs().get(ticket.id().job()),
                        tx.tickets().boardOf(ticket.id().job()),
                        tx.tickets().lastHandOver(ticket.id()).orElseThrow(),
                        !Binding.on(tx, stretch.run(), stretch.folders()).isEmpty()));
        Optional<Review> review = facts.handOver().review();
        if (review.isEmpty() && needsReview(facts)) {
            haveReviewed(facts.handOver());
        } else if (review.isPresent() && !review.get().unmet().isEmpty()) {
            duty.strike(
                    List.of(REVIEW),
                    Say.REVIEW_FAILED.notice(review.get().unmet().stream()
                            .map(point -> "✗ " + point.item() + ": " + Tokens.clip(point.note(), 500))
                            .collect(joining("\n"))));
        } else {
            duty.conclude(change -> decide(change, facts));
        }
    }

    private boolean needsReview(Case facts) {
        Ticket ticket = duty.ticket();
        String reviewer = ticket.brief().reviewer();
        if (reviewer != null) {
            return !reviewer.equals(Brief.USER);
        }
        return facts.board().sampleFor(ticket).isPresent()
                || (isGoal(facts) && (!ticket.hasUsersCheck() || facts.hasRequirements()));
    }

    private boolean isGoal(Case facts) {
        return duty.ticket().id().isWhole() && facts.job().untilApproved();
    }

    private void haveReviewed(HandOver handOver) {
        Stretch stretch = duty.stretch();
        RunId id = handOver.findings().reviewRun();
        if (id == null) {
            stretch.crew()
                    .start(
                            stretch.run(),
                            requireNonNull(stretch.run().post())
                                    .below(stretch.run().id(), handOver.ticket(), Post.Role.REVIEWER),
                            "Review: " + duty.ticket().brief().title(),
                            null);
            return;
        }
        RunRecord reviewing = stretch.progress().read(tx -> tx.runs().get(id));
        if (reviewing.state() != RunState.FINISHED) {
            new Overseeing(stretch, List.of(reviewing)).awaitOrRest(change -> true);
            return;
        }
        String answer = stretch.progress()
                .read(tx -> tx.transcripts().lastReplyOf(reviewing))
                .map(Message::text)
                .orElse("");
        String model = reviewing.assignment().endpoint();
        var review = new Review(
                requireNonNullElse(duty.ticket().brief().reviewer(), Brief.REVIEWER),
                model,
                !model.equals(stretch.run().assignment().endpoint()),
                new Evidence(stretch.equipment(), reviewing).points(answer));
        duty.change(change -> {
            change.tx().tickets().save(handOver.with(findings -> findings.reviewedIn(id, review)));
            change.journal(new RunEvent.Reviewed(review));
        });
    }

    private void decide(RunChange change, Case facts) {
        Ticket ticket = duty.ticket();
        Optional<Review> independent = facts.handOver().review().filter(Review::independent);
        Boards boards = Boards.of(change);
        if (ticket.brief().sample()) {
            leaveToUser(change, Block.Kind.SAMPLE, sampleIsReady(change.tx(), facts.board()));
        } else if (Brief.USER.equals(ticket.brief().reviewer())) {
            leaveToUser(change, Block.Kind.ACCEPTANCE, "The work is ready for your review.");
        } else if (ticket.hasUsersCheck()) {
            boards.approve(ticket, Verdict.VERIFIED, "the checks");
            Recovery.finish(change);
        } else if (independent.isPresent()) {
            boards.approve(
                    ticket,
                    Verdict.ACCEPTED,
                    independent.get().reviewer() + " ("
                            + Model.nameIn(independent.get().model()) + ")");
            Recovery.finish(change);
        } else if (isGoal(facts)) {
            leaveToUser(
                    change,
                    Block.Kind.ACCEPTANCE,
                    "A review found nothing wrong, but it was by the maker's own model, and no check of yours applies.");
        } else {
            boards.move(ticket, Course::delivered);
            Recovery.finish(change);
        }
    }

    private void leaveToUser(RunChange change, Block.Kind kind, String cause) {
        Duty.block(change, duty.ticket(), new Block(kind, new Problem(cause, "Accept it, or send it back.")));
    }

    private String sampleIsReady(Transaction tx, Board board) {
        TicketId id = duty.ticket().id();
        Spend spent = tx.runs().making(id).stream()
                .map(run -> tx.accounts().spentBy(run.id()))
                .reduce(Spend.NONE, Spend::plus);
        long rest = board.pieces().stream()
                .filter(piece -> piece.isOpen() && !piece.id().equals(id))
                .count();
        return "The sample is ready, and took " + spent + ". At that rate the other " + Texts.count(rest, "ticket")
                + " would take " + spent.times(rest) + ", before their reviews.";
    }
}
