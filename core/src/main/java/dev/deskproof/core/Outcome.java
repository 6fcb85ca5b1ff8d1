package dev.deskproof.core;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.budget.Overrun;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.stretch.TypedAnswers;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a run stood at one moment, and what it had to show. */
public final class Outcome {
    private record Stored(
            RunRecord run,
            String text,
            Spend spent,
            Optional<Approval> approval,
            Optional<Board> board,
            List<NetChange> changes) {}

    private final RunRecord run;
    private final Stored stored;
    private final boolean owned;
    private final @Nullable Problem cutOff;
    private final TypedAnswers answers;

    private Outcome(Desk desk, Stored stored, boolean owned) {
        this.run = stored.run();
        this.stored = stored;
        this.owned = owned;
        this.cutOff = owned || !run.state().isUnderWay()
                ? null
                : desk.dispatcher()
                        .unrecordedProblem(run.id())
                        .or(() -> desk.equipment().obstacleTo(run))
                        .orElseGet(() -> new Problem("No process is working on this run.", "Resume it."));
        this.answers = desk.equipment().answers();
    }

    static Outcome of(Desk desk, RunId id) {
        // Looked at before and after, so that neither a run's start nor its end can pass for a crash.
        boolean claimed = desk.store().locks().isClaimed(id);
        Stored stored = desk.store().read(tx -> {
            RunRecord run = tx.runs().get(id);
            String text = run.state() == RunState.FINISHED
                    ? tx.transcripts().lastReplyOf(run).map(Message::text).orElse("")
                    : "";
            Set<RunId> runs =
                    tx.runs().withThoseBelow(run).stream().map(RunRecord::id).collect(Collectors.toSet());
            return new Stored(
                    run,
                    text,
                    tx.accounts().spentBy(id),
                    tx.approvals()
                            .pendingFor(id)
                            .or(() -> runs.size() == 1
                                    ? Optional.empty()
                                    : tx.approvals().pending().reversed().stream()
                                            .filter(asked -> runs.contains(asked.run()))
                                            .findFirst()),
                    run.making().map(ticket -> tx.tickets().boardOf(ticket.job())),
                    NetChange.of(tx.artifacts().of(runs), runs));
        });
        return new Outcome(desk, stored, claimed || desk.store().locks().isClaimed(id));
    }

    static boolean isActive(RunRecord run, boolean owned) {
        return run.standing().waitsForUser() || (owned && !run.state().isHalted());
    }

    /** Whether the run is working, or will once a decision is made or a timer runs out, without being resumed. */
    public boolean isActive() {
        return isActive(run, owned);
    }

    public RunRecord run() {
        return run;
    }

    public RunState state() {
        return run.state();
    }

    /** The final answer; empty unless the run has finished. */
    public String text() {
        return stored.text();
    }

    /** How far the program vouches for the work: its ticket's verdict, unless a later run has taken that over. */
    public Verdict verdict() {
        return ticket().map(Ticket::verdict).orElse(Verdict.UNVERIFIED);
    }

    /** The ticket that the run makes, which for a run that the user started is the whole job. */
    public Optional<Ticket> ticket() {
        return run.making()
                .flatMap(id -> stored.board().map(board -> board.get(id.number())))
                .filter(ticket -> run.id().equals(ticket.run()));
    }

    /** The tickets that need the user: the run's own, and for a job's lead any of the job's. */
    public List<Ticket> blocked() {
        return ticket()
                .map(own -> own.id().isWhole() ? stored.board().orElseThrow().tickets() : List.of(own))
                .orElse(List.of())
                .stream()
                .filter(ticket -> ticket.block().isPresent())
                .toList();
    }

    /** The files that the run and those that worked for it made, changed or deleted, generated ones aside. */
    public List<NetChange> files() {
        return stored.changes().stream()
                .filter(net -> !net.change().generated())
                .toList();
    }

    /** What the run and those that worked for it have cost. */
    public Spend spent() {
        return stored.spent();
    }

    /** The tokens of {@link #spent}. */
    public Usage usage() {
        return stored.spent().usage();
    }

    /** What the user is asked, if anything, by this run or one that works for it. */
    public Optional<Approval> approval() {
        return stored.approval();
    }

    /** Why the run failed, paused or waits on a timer, or is not being worked on. */
    public Optional<Problem> problem() {
        return Optional.ofNullable(cutOff != null ? cutOff : run.standing().reason());
    }

    /** The limit that has paused the run, if one has. {@link Budgets#set} raises it, or for a day the setting. */
    public Optional<Overrun> overrun() {
        return Optional.ofNullable(run.standing().overrun());
    }

    /** Whether the run is queued or running with no process to work on it, as after a crash. */
    public boolean isCutOff() {
        return cutOff != null;
    }

    /**
     * The answer to a task that was started with {@link Task#returning}.
     *
     * @throws ProblemException if the run has not finished, or its answer is not of this type
     */
    public <T extends Record> T result(Class<T> type) {
        if (state() != RunState.FINISHED) {
            throw new ProblemException(
                    "Run " + run.id() + " is " + Labels.of(state()) + ", so it has no result.",
                    problem().map(Problem::toString).orElse("Carry it on first."));
        }
        try {
            return answers.read(text(), type);
        } catch (JsonException e) {
            throw new ProblemException(
                    new Problem(
                            "The answer is not a " + type.getSimpleName() + ": " + e.getMessage(),
                            "Start the task with returning(…) for this type."),
                    e);
        }
    }

    @Override
    public String toString() {
        return run.id() + " " + Labels.of(state()) + ": "
                + problem().map(Problem::toString).orElse(text());
    }
}
