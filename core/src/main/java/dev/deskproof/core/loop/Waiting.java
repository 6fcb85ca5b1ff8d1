package dev.deskproof.core.loop;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.run.Wait;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Errand;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.stretch.Window;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Keeps a bot asleep until its time, file or command has come. Between looks the run is a stored timer. */
record Waiting(Stretch stretch) implements Step {
    private static final Duration SOONEST_LOOK = Duration.ofSeconds(2);
    private static final Duration LATEST_LOOK = Duration.ofMinutes(1);
    private static final Duration LONGEST_LOOK = Duration.ofMinutes(2);
    private static final int OUTPUT_TOKENS = 500;

    @Override
    public boolean take() {
        Wait wait = stretch.run().waiting();
        Window window = stretch.progress().window();
        if (wait == null || (wait.afterAnswer() && window.answer().isEmpty())) {
            return false;
        }
        Check condition = wait.condition();
        if (window.hasUnreadWords()) {
            wake(wait, Say.WAIT_CUT_SHORT.with());
        } else if (condition == null) {
            sleepOrWake(wait, wait.until(), Say.WAIT_OVER.with());
        } else {
            look(condition).ifPresent(report -> take(wait, report));
        }
        return true;
    }

    /** In the bot's own sandbox, where what it waits for may be running. */
    private Optional<Errand.Report> look(Check condition) {
        return stretch.calls()
                .send(new Errand(
                        "look",
                        condition.toJson(),
                        false,
                        true,
                        stretch.bench(),
                        context -> stretch.equipment()
                                .toolbox()
                                .checker()
                                .propose(condition, Stage.IN_PLACE, LONGEST_LOOK, context)));
    }

    private void take(Wait wait, Errand.Report report) {
        String output = Tokens.clip(report.text(), OUTPUT_TOKENS);
        Instant now = stretch.progress().now();
        long pause = Math.clamp(
                Duration.between(wait.since(), now).toMillis() / 10, SOONEST_LOOK.toMillis(), LATEST_LOOK.toMillis());
        switch (report.status()) {
            case PASSED -> wake(wait, Say.WAIT_MET.with(output));
            case ERROR -> wake(wait, Say.WAIT_BROKEN.with(output));
            case FAILED ->
                sleepOrWake(
                        wait,
                        Collections.min(List.of(wait.until(), now.plusMillis(pause))),
                        Say.WAIT_IN_VAIN.with(output));
        }
    }

    private void sleepOrWake(Wait wait, Instant next, String atTheEnd) {
        if (!wait.until().isAfter(stretch.progress().now())) {
            wake(wait, atTheEnd);
            return;
        }
        Check condition = wait.condition();
        var reason = new Problem(
                (wait.afterAnswer() ? "The bot will check back" : "The bot waits")
                        + (condition == null ? "" : " for `" + condition.title() + "`")
                        + (wait.note().isBlank() ? "." : ": " + wait.note()),
                "");
        whileRunning(change -> {
            if (!change.obeyHold() && !(wait.afterAnswer() ? change.deliverNext() : change.deliverSteering())) {
                change.update(change.run().with(Standing.onTimer(change.now(), reason, next, 0)));
            }
        });
    }

    private void wake(Wait wait, String why) {
        whileRunning(change -> {
            change.update(change.run().waitingFor(null));
            change.say(Say.WOKEN.notice(
                    change.now().truncatedTo(ChronoUnit.SECONDS),
                    why.strip(),
                    wait.note().isBlank() ? "" : Say.YOUR_NOTE.with(wait.note())));
            Checkpoint.pass(change);
        });
    }

    /** A pause may have taken effect as the look ended. */
    private void whileRunning(Consumer<RunChange> work) {
        if (stretch.progress().isRunning()) {
            stretch.progress().change(work);
        }
    }
}
