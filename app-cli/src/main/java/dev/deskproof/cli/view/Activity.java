package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a run is doing right now, for a status line. Not thread-safe. */
public final class Activity {
    private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
    private static final int TAIL_LENGTH = 2000;
    private static final int LONGEST_NAME = 32;

    private @Nullable Standing standing;
    private Instant began = Instant.EPOCH;
    private Plan plan = Plan.EMPTY;
    private String doing = "";
    private String tail = "";
    private long tokens;

    public void accept(RunEvent event) {
        switch (event) {
            case RunEvent.TextArrived _ -> become("writing", "");
            case RunEvent.ReasoningArrived(var text) -> become("thinking", tail + text);
            case RunEvent.OutputArrived(var text) -> become(doing, tail + text);
            case RunEvent.EffectChanged(var effect, var _) ->
                become(effect.state() == Effect.State.STARTED ? name(effect) : "", "");
            case RunEvent.Delegated(var _, RunEvent.MessageAdded(var _, Message.Reply reply)) ->
                tokens += reply.usage().total();
            case RunEvent.HoldPlaced(var hold) -> become(hold.kind() == Hold.Kind.STOP ? "stopping" : "pausing", tail);
            case RunEvent.PlanChanged(var changed) -> plan = changed;
            case RunEvent.MessageAdded added
            when added.message() instanceof Message.Reply reply -> {
                tokens += reply.usage().total();
                become("", "");
            }
            case RunEvent.StateChanged(var changed) -> {
                began = isOngoing() ? began : changed.since();
                standing = changed;
                become(changed.state() == RunState.WAITING ? "waiting" : "", "");
            }
            default -> {}
        }
    }

    /** There is no run at work after all, whatever the last event said. */
    public void forget() {
        standing = null;
    }

    public boolean isOngoing() {
        return standing != null && !standing.state().isHalted();
    }

    public boolean waitsForUser() {
        return standing != null && standing.waitsForUser();
    }

    /** The latest lines of a tool's output or of the model's thinking. */
    public List<Line> latest(int most, int width) {
        List<Line> lines = Controls.strip(tail)
                .lines()
                .filter(line -> !line.isBlank())
                .flatMap(line -> Line.of(Tone.DIM, line).wrappedTo(width).stream())
                .toList();
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }

    /** A spinner with time, tokens and the plan's progress. */
    public Line status(Instant now) {
        var facts = new StringJoiner(" · ", " · ", "");
        facts.add(Amounts.duration(Duration.between(began, now))).add(Amounts.tokens(tokens));
        if (!plan.items().isEmpty()) {
            facts.add("plan " + (plan.items().size() - plan.open().size()) + "/"
                    + plan.items().size());
        }
        char frame = SPINNER.charAt((int) (now.toEpochMilli() / 100 % SPINNER.length()));
        return Line.of(Tone.ACCENT, frame + " " + (doing.isEmpty() ? "working" : doing))
                .plus(Tone.DIM, facts.toString());
    }

    private static String name(Effect effect) {
        if (!effect.errand()) {
            return effect.tool();
        }
        return Line.of((effect.tool().equals("look") ? "waiting for " : "checking ") + effect.target())
                .cutTo(LONGEST_NAME)
                .toString();
    }

    private void become(String what, String latest) {
        doing = what;
        tail = latest.substring(Math.max(0, latest.length() - TAIL_LENGTH));
    }
}
