package dev.deskproof.cli.chat;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.markdown.MarkdownStream;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.text.Labels;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Turns one run's events into finished lines and a live area. It knows nothing of the terminal. Not thread-safe. */
final class LiveView {
    private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
    private static final int TAIL_LINES = 5;
    private static final int TAIL_LENGTH = 2000;

    private final List<Line> finished = new ArrayList<>();
    private final Map<QueuedMessage.Id, QueuedMessage> queued = new LinkedHashMap<>();
    private final IntSupplier width;
    private @Nullable MarkdownStream reply;
    private List<Line> forming = List.of();
    private boolean replyGrew;
    private @Nullable Approval asked;
    private @Nullable Standing standing;
    private Instant began = Instant.EPOCH;
    private Plan plan = Plan.EMPTY;
    private String activity = "";
    private String tail = "";
    private long tokens;

    LiveView(IntSupplier width) {
        this.width = width;
    }

    void accept(RunEvent event) {
        switch (event) {
            case RunEvent.TextArrived(var text) -> stream(text);
            case RunEvent.TextDiscarded() -> endReply(List.of(Line.of(Tone.DIM, "(cut off)")));
            case RunEvent.ReasoningArrived(var text) -> doing("thinking", tail + text);
            case RunEvent.OutputArrived(var text) -> doing(activity, tail + text);
            case RunEvent.MessageAdded(var id, var message) -> added(message);
            case RunEvent.MessageQueued(var message) -> queued.put(message.id(), message);
            case RunEvent.MessageTakenBack(var message) -> queued.remove(message.id());
            case RunEvent.EffectChanged(var effect, var result) ->
                doing(effect.state() == Effect.State.STARTED ? effect.tool() : "", "");
            case RunEvent.PlanChanged(var changed) -> plan = changed;
            case RunEvent.ApprovalAsked(var approval) -> {
                asked = approval;
                finished.add(Line.EMPTY);
                finished.addAll(ApprovalView.card(approval));
            }
            case RunEvent.ApprovalDecided _ -> asked = null;
            case RunEvent.StateChanged(var changed) -> {
                began = isActive() ? began : changed.since();
                standing = changed;
                doing("", "");
            }
            case RunEvent.HoldPlaced(var hold) -> doing(hold.kind() == Hold.Kind.STOP ? "stopping" : "pausing", tail);
            case RunEvent.ImagesWithheld _, RunEvent.HoldLifted _, RunEvent.RuleAdded _, RunEvent.RuleRemoved _ -> {}
        }
        finished.addAll(new EventView(width.getAsInt(), false).of(event));
    }

    void add(List<Line> lines) {
        finished.addAll(lines);
    }

    /** The approval that the user has been shown and that the run waits for. */
    Optional<Approval> asked() {
        return standing != null && standing.waitsForUser() ? Optional.ofNullable(asked) : Optional.empty();
    }

    /** The lines that have become final since the last call. */
    List<Line> takeFinished() {
        if (reply != null && replyGrew) {
            finished.addAll(reply.takeSettled());
            forming = reply.unsettled();
            replyGrew = false;
        }
        List<Line> lines = List.copyOf(finished);
        finished.clear();
        return lines;
    }

    List<Line> live(Instant now, Mode mode) {
        var lines = new ArrayList<>(forming);
        List<Line> recent = tail.lines()
                .filter(line -> !line.isBlank())
                .flatMap(line -> Line.of(Tone.DIM, line).wrappedTo(width.getAsInt() - 2).stream())
                .toList();
        recent.stream()
                .skip(Math.max(0, recent.size() - TAIL_LINES))
                .forEach(line -> lines.add(Line.of("  ").plus(line)));
        lines.add(Line.EMPTY);
        queued.values()
                .forEach(message -> lines.add(Line.of(
                        Tone.DIM,
                        (message.delivery() == QueuedMessage.Delivery.NEXT_STEP ? "steering: " : "queued: ")
                                + message.text())));
        lines.add(asked().map(approval -> Line.of(Tone.WARNING, TypedDecision.hint(approval)))
                .orElseGet(() -> status(now, mode)));
        return lines;
    }

    private Line status(Instant now, Mode mode) {
        if (!isActive()) {
            return Line.of(Tone.DIM, "mode " + Labels.of(mode));
        }
        var facts = new StringJoiner(" · ", " · ", "");
        facts.add(Amounts.duration(Duration.between(began, now))).add(Amounts.tokens(tokens));
        if (!plan.items().isEmpty()) {
            facts.add("plan " + (plan.items().size() - plan.open().size()) + "/"
                    + plan.items().size());
        }
        char frame = SPINNER.charAt((int) (now.toEpochMilli() / 100 % SPINNER.length()));
        String doing = requireNonNull(standing).state() == RunState.WAITING
                ? "waiting"
                : activity.isEmpty() ? "working" : activity;
        return Line.of(Tone.ACCENT, frame + " " + doing)
                .plus(Tone.DIM, facts.add("type to steer, Ctrl-C stops").toString());
    }

    private boolean isActive() {
        return standing != null && !standing.state().isHalted();
    }

    private void stream(String text) {
        if (reply == null) {
            reply = new MarkdownStream(width.getAsInt());
            finished.add(Line.EMPTY);
            doing("writing", "");
        }
        reply.append(text);
        replyGrew = true;
    }

    private void added(Message message) {
        if (message instanceof Message.Reply whole) {
            tokens += whole.usage().total();
            endReply(List.of());
        } else if (message instanceof Message.User user) {
            queued.values().stream()
                    .filter(waiting -> waiting.text().equals(user.text()))
                    .findFirst()
                    .ifPresent(read -> queued.remove(read.id()));
            finished.add(Line.EMPTY);
            finished.addAll(EventView.said(user.text()));
        }
    }

    private void endReply(List<Line> closing) {
        if (reply != null) {
            finished.addAll(reply.unsettled());
            finished.addAll(closing);
        }
        reply = null;
        forming = List.of();
        doing("", "");
    }

    private void doing(String what, String latest) {
        activity = what;
        tail = latest.substring(Math.max(0, latest.length() - TAIL_LENGTH));
    }
}
