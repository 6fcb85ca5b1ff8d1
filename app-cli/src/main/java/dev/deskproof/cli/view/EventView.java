package dev.deskproof.cli.view;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.CheckResult;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** One run's events, in order, as compact lines. Replies are left to the caller, which knows whether to stream them. Not thread-safe. */
public final class EventView {
    private static final Line INDENT = Line.of("  ");
    private static final int LONGEST_LINE = 200;

    private final Deskproof desk;
    private final IntSupplier width;
    private final boolean whole;
    private final BoardMoves moves = new BoardMoves();
    private final Map<RunId, Helper> helpers = new HashMap<>();

    /** Whether the last thing that happened is an answer, so that a notice now sends it back. */
    private boolean answered;

    /** Why the bot last said that it waits. It says so again after each look. */
    private String waiting = "";

    private record Helper(Line margin, EventView view) {}

    /**
     * Makes a view.
     *
     * @param whole whether to show results, diffs and what the model is told in full
     */
    public EventView(Deskproof desk, IntSupplier width, boolean whole) {
        this.desk = desk;
        this.width = width;
        this.whole = whole;
    }

    public List<Line> of(RunEvent event) {
        List<Line> lines = switch (event) {
            case RunEvent.EffectChanged(var effect, var result) -> fit(EffectView.of(effect, result, whole));
            case RunEvent.PlanChanged(var plan) -> plan(plan);
            case RunEvent.ImagesWithheld(var reason) ->
                List.of(Line.of(Tone.WARNING, "The model goes on without an image that it refused. ")
                        .plus(Tone.DIM, reason));
            case RunEvent.StateChanged(var standing) -> standing(standing);
            case RunEvent.ApprovalDecided(var approval) -> aside(ApprovalView.resolution(approval));
            case RunEvent.RuleAdded(var rule) -> aside("rule " + rule.id() + ": " + rule.grant());
            case RunEvent.MessageAdded added -> message(added.message());
            case RunEvent.WorkBegins(var terms) ->
                TermsView.of(
                        terms,
                        desk.jobs().get(terms.ticket().id().job()).record(),
                        Math.min(width.getAsInt(), LONGEST_LINE));
            case RunEvent.TicketChanged(var ticket) -> fit(moves.of(ticket));
            // The summary before the work says how these stood.
            case RunEvent.CheckRan(var result)
            when !whole && result.occasion() == CheckResult.Occasion.BEFORE_WORK -> List.of();
            case RunEvent.CheckRan(var result) -> fit(CheckView.of(result, whole));
            case RunEvent.Reviewed(var review) -> fit(CheckView.of(review));
            case RunEvent.LedgerChanged(var entry) when !whole && cameWithTask(entry) -> List.of();
            case RunEvent.LedgerChanged(var entry) -> fit(List.of(INDENT.plus(RequirementView.of(entry))));
            case RunEvent.Compacted(var before, var after) ->
                aside("compacted from " + Amounts.tokens(before) + " to " + Amounts.tokens(after));
            case RunEvent.Delegated(var run, var inner) -> delegated(run, inner);
            case RunEvent.ApprovalAsked _,
                    RunEvent.MessageQueued _,
                    RunEvent.MessageTakenBack _,
                    RunEvent.FilesChanged _ -> List.of();
            case RunEvent.HoldPlaced _, RunEvent.HoldLifted _, RunEvent.RuleRemoved _ -> List.of();
            case RunEvent.TextArrived _,
                    RunEvent.TextDiscarded _,
                    RunEvent.ReasoningArrived _,
                    RunEvent.OutputArrived _ -> List.of();
        };
        answered = event instanceof RunEvent.MessageAdded(var _, Message.Reply reply)
                && reply.calls().isEmpty();
        return lines;
    }

    /** The user's own words. */
    public static List<Line> said(String text) {
        return Line.each(Line.of(Tone.ACCENT, "› "), Tone.STRONG, text);
    }

    public static List<Line> plan(Plan plan) {
        return plan.items().stream()
                .map(item -> INDENT.plus(
                        switch (item.status()) {
                            case TODO -> Line.of("☐ " + item.text());
                            case DOING -> Line.of(Tone.ACCENT, "▸ " + item.text());
                            case DONE -> Line.of(Tone.DIM, "✓ " + item.text());
                            case DROPPED -> Line.of(Tone.DIM, "– " + item.text() + " (dropped)");
                        }))
                .toList();
    }

    /** The summary before the work has those. */
    private static boolean cameWithTask(Requirement entry) {
        return entry.isInForce() && entry.source() != null && entry.by().equals(Brief.USER);
    }

    private List<Line> message(Message message) {
        waiting = "";
        if (!(message instanceof Message.Notice(var text))) {
            return List.of();
        }
        if (whole) {
            return Line.each(Line.EMPTY, Tone.DIM, text);
        }
        String firstSentence = text.substring(text.indexOf(' ') + 1).split("(?<=\\.) ", 2)[0];
        return answered
                ? fit(List.of(Line.of(Tone.WARNING, "↩ Sent back to the bot: ").plus(Tone.DIM, firstSentence)))
                : List.of();
    }

    /** Helpers work side by side, so each line says whose it is. */
    private List<Line> delegated(RunId run, RunEvent.Recorded event) {
        if (event instanceof RunEvent.TicketChanged) {
            return of(event);
        }
        Helper helper = helpers.computeIfAbsent(run, this::helper);
        return helper.view().of(event).stream().map(helper.margin()::plus).toList();
    }

    private Helper helper(RunId id) {
        RunRecord run = desk.runs().get(id).record();
        Line margin = Line.of(Tone.DIM, "  " + name(run) + " ┊ ");
        return new Helper(margin, new EventView(desk, () -> width.getAsInt() - margin.width(), whole));
    }

    /** What a run that works for another is on, such as {@code #2} or {@code #2 review}. */
    public static String name(RunRecord helper) {
        TicketId ticket = requireNonNull(helper.post()).ticket();
        return ((ticket.isWhole() ? "" : "#" + ticket.number()) + (helper.isReview() ? " review" : "")).strip();
    }

    private List<Line> standing(Standing standing) {
        Problem reason = standing.reason();
        Instant wakeAt = standing.wakeAt();
        if (reason == null || reason.cause().equals(waiting)) {
            return List.of();
        }
        if (wakeAt == null) {
            return standing.state() == RunState.QUEUED ? List.of(Line.of(Tone.WARNING, reason.cause())) : List.of();
        }
        if (standing.failedAttempts() == 0) {
            waiting = reason.cause();
            return fit(List.of(Line.of(Tone.ACCENT, "◷ ").plus(waiting)));
        }
        String delay = Amounts.duration(Duration.between(standing.since(), wakeAt));
        return List.of(Line.of(Tone.WARNING, reason.cause()).plus(Tone.DIM, " Trying again in " + delay + "."));
    }

    private List<Line> aside(String text) {
        return fit(List.of(INDENT.plus(Tone.DIM, text)));
    }

    private List<Line> fit(List<Line> lines) {
        int most = Math.min(width.getAsInt(), LONGEST_LINE);
        return whole ? lines : lines.stream().map(line -> line.cutTo(most)).toList();
    }
}
