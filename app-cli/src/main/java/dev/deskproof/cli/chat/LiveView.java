package dev.deskproof.cli.chat;

import dev.deskproof.cli.markdown.MarkdownStream;
import dev.deskproof.cli.question.Question;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.Activity;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.text.Labels;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Turns one run's events into finished lines and a live area. It knows nothing of the terminal. Not thread-safe. */
final class LiveView {
    private static final int TAIL_LINES = 5;

    private final List<Line> finished = new ArrayList<>();
    private final Map<QueuedMessage.Id, QueuedMessage> queued = new LinkedHashMap<>();
    private final Activity activity = new Activity();
    private final IntSupplier width;
    private final EventView events;

    /** Helpers can ask at the same time. Only the first question is shown, so that an answer cannot mean another. */
    private final List<Approval> asked = new ArrayList<>();

    private @Nullable MarkdownStream reply;
    private List<Line> forming = List.of();
    private boolean replyGrew;
    private @Nullable Question question;

    LiveView(Deskproof desk, IntSupplier width) {
        this.width = width;
        this.events = new EventView(desk, width, false);
    }

    void accept(RunEvent event) {
        activity.accept(event);
        switch (event) {
            case RunEvent.TextArrived(var text) -> stream(text);
            case RunEvent.TextDiscarded() -> endReply(List.of(Line.of(Tone.DIM, "(cut off)")));
            case RunEvent.MessageAdded added -> added(added.message());
            case RunEvent.MessageQueued(var message) -> queued.put(message.id(), message);
            case RunEvent.MessageTakenBack(var message) -> queued.remove(message.id());
            case RunEvent.StateChanged _ -> question = null;
            case RunEvent.EffectChanged(var effect, var _) when effect.errand() -> question = null;
            default -> {}
        }
        finished.addAll(events.of(event));
        followApprovals(event instanceof RunEvent.Delegated(var _, var inner) ? inner : event);
    }

    private void followApprovals(RunEvent event) {
        Optional<Approval> shown = asked.stream().findFirst();
        switch (event) {
            case RunEvent.ApprovalAsked(var approval) -> asked.add(approval);
            case RunEvent.ApprovalDecided(var approval) ->
                asked.removeIf(other -> other.id().equals(approval.id()));
            default -> {}
        }
        if (!asked.isEmpty() && !shown.equals(Optional.of(asked.getFirst()))) {
            finished.add(Line.EMPTY);
            finished.addAll(ApprovalView.card(asked.getFirst()));
        }
    }

    /** Puts a question about the run at rest in the live area, or takes it away. */
    void pose(@Nullable Question next) {
        question = next;
    }

    Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    void add(List<Line> lines) {
        finished.addAll(lines);
    }

    /** No process is working on the run. */
    void cutOff() {
        activity.forget();
        finished.add(Line.of(Tone.WARNING, "This run was cut off. /resume carries it on."));
    }

    /** The approval that the user has been shown and that the run waits for. */
    Optional<Approval> asked() {
        return activity.isOngoing() ? asked.stream().findFirst() : Optional.empty();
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
        activity.latest(TAIL_LINES, width.getAsInt() - 2)
                .forEach(line -> lines.add(Line.of("  ").plus(line)));
        lines.add(Line.EMPTY);
        queued.values()
                .forEach(message -> lines.add(Line.of(
                        Tone.DIM,
                        (message.delivery() == QueuedMessage.Delivery.NEXT_STEP ? "steering: " : "queued: ")
                                + message.text())));
        Optional<Approval> approval = asked();
        if (approval.isPresent()) {
            lines.addAll(
                    Line.of(Tone.WARNING, TypedDecision.hint(approval.get())).wrappedTo(width.getAsInt()));
        } else if (question != null) {
            lines.addAll(question.prompt(width.getAsInt()));
        } else if (activity.isOngoing()) {
            lines.add(activity.status(now).plus(Tone.DIM, " · type to steer, Ctrl-C stops"));
        } else {
            lines.add(Line.of(Tone.DIM, "mode " + Labels.of(mode)));
        }
        return lines;
    }

    private void stream(String text) {
        if (reply == null) {
            reply = new MarkdownStream(width.getAsInt());
            finished.add(Line.EMPTY);
        }
        reply.append(text);
        replyGrew = true;
    }

    private void added(Message message) {
        if (message instanceof Message.Reply) {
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
    }
}
