package dev.deskproof.core.toolbox;

import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Wait;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;

/** Books a wait, which begins at once or, as a check-back, once the bot has answered. */
final class WaitTool extends OwnTool {
    private static final Duration USUAL = Duration.ofHours(1);
    private static final Duration LONGEST = Duration.ofDays(7);

    private final boolean afterAnswer;

    private WaitTool(String name, boolean afterAnswer) {
        super(name, "working");
        this.afterAnswer = afterAnswer;
    }

    static WaitTool now() {
        return new WaitTool("wait", false);
    }

    static WaitTool afterAnswer() {
        return new WaitTool("check_back", true);
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        if (context.read((tx, run) -> run.isReview())) {
            throw new ProblemException("A reviewer cannot wait.", "Judge the files as they are.");
        }
        if (arguments.get("cancel").isTrue()) {
            return new Proposal(Action.reading("cancel"), () -> ToolResult.of(Say.WAIT_CANCELLED.with()));
        }
        Wait wait = waitFor(arguments, context.now());
        Duration length = Duration.between(wait.since(), wait.until());
        if (!length.isPositive() || length.compareTo(LONGEST) > 0) {
            throw new ProblemException(
                    "A wait must end within " + LONGEST.toDays() + " days from now, which is " + context.now() + ".",
                    "Give another time.");
        }
        Check condition = wait.condition();
        String what =
                (condition == null ? "" : condition.title() + ", at most ") + Measure.TIME.format(length.toMillis());
        return new Proposal(
                Action.reading(what),
                () -> ToolResult.of((afterAnswer ? Say.CHECK_BACK_BOOKED : Say.WAIT_BOOKED).with()));
    }

    @Override
    public void apply(RunChange change, Json arguments) {
        change.update(
                change.run().waitingFor(arguments.get("cancel").isTrue() ? null : waitFor(arguments, change.now())));
    }

    private Wait waitFor(Json arguments, Instant now) {
        String file = arguments.get("file").text();
        String command = arguments.get("command").text();
        String at = arguments.get("at").text();
        boolean timed = !at.isBlank() || !arguments.get("seconds").isNull();
        if (file.isBlank() == command.isBlank() && (!file.isBlank() || !timed)) {
            throw new ProblemException(
                    "It is not plain what to wait for.", "Give seconds or at, and at most one of file and command.");
        }
        Check condition = !file.isBlank() ? Check.exists(file) : command.isBlank() ? null : Check.command(command);
        Instant until = at.isBlank()
                ? now.plusSeconds(
                        Math.clamp(arguments.get("seconds").longOr(USUAL.toSeconds()), 0, LONGEST.toSeconds() + 1))
                : instant(at);
        return new Wait(now, until, condition, arguments.get("note").text(), afterAnswer);
    }

    private static Instant instant(String text) {
        try {
            return OffsetDateTime.parse(text.strip()).toInstant();
        } catch (DateTimeParseException e) {
            throw new ProblemException(
                    "\"" + text + "\" is not a time with its offset.",
                    "Write it like 2027-01-31T09:00+01:00, or give seconds.");
        }
    }
}
