package dev.deskproof.core.proof;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.check.Tally;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a submitted ticket's checks. Each call does one thing and stores it, so a stop or a crash loses at most one check. */
record Examination(Duty duty, String answer) {
    private static final int OUTPUT_FOR_USER = 120;
    private static final String LOOK_AT_THEM = "Look at those changes, then accept the work or send it back.";

    void take() {
        Ticket ticket = duty.ticket();
        Submission submission = Submission.of(duty);
        HandOver handOver = duty.stretch()
                .progress()
                .read(tx -> tx.tickets().lastHandOver(ticket.id()))
                .filter(last -> last.round() == ticket.course().round())
                .orElse(null);
        if (handOver == null) {
            if (new Pinning(duty).isDone()) {
                duty.stretch()
                        .tracking()
                        .settle()
                        .map(now -> submission.handOver(ticket.course().round(), now, answer, false))
                        .ifPresent(made ->
                                duty.change(change -> change.tx().tickets().save(made)));
            }
        } else if (pass(handOver) && passWithOriginals(handOver, submission)) {
            confirmHashes(handOver, submission);
        }
    }

    /** Whether every check has passed. If not, the next has run, or the ticket has been moved on. */
    private boolean pass(HandOver handOver) {
        var results = new ArrayList<CheckResult>();
        for (Criterion criterion : duty.ticket().criteria()) {
            Optional<CheckResult> result = handOver.resultOf(criterion.check(), CheckResult.Occasion.HAND_OVER);
            if (result.isEmpty()) {
                run(handOver, criterion, CheckResult.Occasion.HAND_OVER, Stage.IN_PLACE);
                return false;
            }
            results.add(result.get());
        }
        List<CheckResult> failed = results.stream()
                .filter(result -> result.status() == CheckResult.Status.FAILED)
                .toList();
        Optional<CheckResult> unrun = results.stream()
                .filter(result -> result.status() == CheckResult.Status.ERROR)
                .findFirst();
        if (!failed.isEmpty()) {
            long each = duty.stretch().model().window() / 6 / failed.size();
            duty.strike(
                    failed.stream().map(result -> result.check().title()).toList(),
                    Say.CHECKS_FAILED.notice(failed.stream()
                            .map(result -> "✗ " + result.check().title() + "\n" + Tokens.clip(result.output(), each))
                            .collect(joining("\n"))));
        } else if (unrun.isPresent()) {
            duty.block(
                    Block.Kind.CANNOT_CHECK,
                    cannotRun(unrun.get()),
                    "That is no strike against the bot. Mend it and resume, remove the check, or accept the work unchecked.");
        }
        return failed.isEmpty() && unrun.isEmpty();
    }

    /** Whether the user's checks also pass with the files that they depend on as those were before the work. */
    private boolean passWithOriginals(HandOver handOver, Submission submission) {
        if (duty.ticket().id().isWhole()
                && !duty.ticket().hasUsersCheck()
                && !handOver.pinnedChanges().isEmpty()) {
            duty.block(
                    Block.Kind.CHANGED_TESTS,
                    "Protected files have changed: "
                            + Texts.first(
                                    handOver.pinnedChanges().stream()
                                            .map(FileChange::path)
                                            .toList(),
                                    5) + ".",
                    LOOK_AT_THEM);
            return false;
        }
        return duty.ticket().criteria().stream()
                .filter(Criterion::byUser)
                .allMatch(criterion -> passesWithOriginals(criterion, handOver, submission));
    }

    private boolean passesWithOriginals(Criterion criterion, HandOver handOver, Submission submission) {
        Check check = criterion.check();
        CheckResult asHanded =
                handOver.resultOf(check, CheckResult.Occasion.HAND_OVER).orElseThrow();
        List<FileChange> changes = submission.changesUnder(check, handOver);
        if (changes.isEmpty()) {
            return skipsNoMore(criterion, asHanded);
        }
        CheckResult result =
                handOver.resultOf(check, CheckResult.Occasion.WITH_ORIGINALS).orElse(null);
        if (result == null) {
            duty.stretch()
                    .tracking()
                    .settle()
                    .ifPresent(now -> run(
                            handOver,
                            criterion,
                            CheckResult.Occasion.WITH_ORIGINALS,
                            submission.without(changes, check, now)));
            return false;
        }
        // Some runners pass when they find no test at all.
        if (result.passed()
                && (Tally.of(result.output()).ran() > 0
                        || Tally.of(asHanded.output()).ran() == 0)) {
            return skipsNoMore(criterion, result);
        }
        duty.block(
                Block.Kind.CHANGED_TESTS,
                "`" + check.title() + "` "
                        + (result.status() == CheckResult.Status.ERROR
                                ? "could not be run without the changes to "
                                : "passes only with the changes to ")
                        + Texts.first(changes.stream().map(FileChange::path).toList(), 5) + ", which it depends on.",
                LOOK_AT_THEM);
        return false;
    }

    /** Code under test can skip a test, and so can a mark on a test that lives in a source file. */
    private boolean skipsNoMore(Criterion criterion, CheckResult result) {
        Tally before = criterion.tally();
        Tally now = Tally.of(result.output());
        boolean skipsMore = now.skipped() > before.skipped() && now.ran() < before.ran();
        if (skipsMore) {
            duty.block(
                    Block.Kind.CHANGED_TESTS,
                    "`" + result.check().title() + "` passes, but skips " + Texts.count(now.skipped(), "test")
                            + " where it skipped " + before.skipped() + " before the work.",
                    "Look at the changes, then accept the work or send it back.");
        }
        return !skipsMore;
    }

    /** A check, or anyone else, may have changed the files. They are then checked once more as they now are. */
    private void confirmHashes(HandOver handOver, Submission submission) {
        Ticket ticket = duty.ticket();
        Optional<Snapshot> now = ticket.criteria().isEmpty()
                ? Optional.of(handOver.snapshot())
                : duty.stretch().tracking().settle();
        if (now.isEmpty()) {
            return;
        }
        List<String> drift = submission.driftFrom(handOver, now.get());
        if (drift.isEmpty() || handOver.repeat()) {
            duty.change(change -> {
                change.tx().tickets().save(handOver.with(findings -> findings.withUnsteady(drift)));
                Boards.of(change).move(ticket, Course::inReview);
            });
        } else {
            HandOver again = submission.handOver(ticket.course().round() + 1, now.get(), answer, true);
            duty.change(change -> {
                change.tx().tickets().save(again);
                Boards.of(change).move(ticket, Course::submitted);
            });
        }
    }

    private void run(HandOver handOver, Criterion criterion, CheckResult.Occasion occasion, Stage stage) {
        Checking.of(duty.stretch())
                .run(criterion, occasion, stage)
                .ifPresent(result -> duty.change(change -> {
                    change.tx().tickets().save(handOver.with(findings -> findings.plus(result)));
                    change.journal(new RunEvent.CheckRan(result));
                }));
    }

    static String cannotRun(CheckResult result) {
        return "The check `" + result.check().title() + "` cannot run: "
                + Tokens.clip(result.output().strip(), OUTPUT_FOR_USER);
    }
}
