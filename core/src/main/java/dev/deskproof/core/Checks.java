package dev.deskproof.core;

import dev.deskproof.core.board.Founding;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Pins;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.tool.Surroundings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The checks that a workspace remembers, and checking a run that was given none. */
public final class Checks {
    private final Desk desk;

    Checks(Desk desk) {
        this.desk = desk;
    }

    /** They apply to every run there that changes a file and has no checks of its own. */
    public List<Check> remembered(Path folder) {
        Path workspace = desk.store().folders().resolve(folder);
        return desk.store().read(tx -> tx.jobs().remembered(workspace));
    }

    public void remember(Path folder, Check check) {
        Path workspace = desk.store().folders().workspaceAt(folder);
        desk.store()
                .change(tx -> tx.jobs()
                        .remember(
                                workspace,
                                Stream.concat(tx.jobs().remembered(workspace).stream(), Stream.of(check))
                                        .distinct()
                                        .toList()));
    }

    public void forget(Path folder, Check check) {
        Path workspace = desk.store().folders().resolve(folder);
        desk.store()
                .change(tx -> tx.jobs()
                        .remember(
                                workspace,
                                tx.jobs().remembered(workspace).stream()
                                        .filter(other -> !other.equals(check))
                                        .toList()));
    }

    /** The commands that the folder's own files say run its tests. */
    public List<Check.Command> foundIn(Path folder) {
        Surroundings surroundings = desk.equipment()
                .surroundings(
                        ConversationId.fresh(), desk.store().folders().workspaceAt(folder), Profile.of(Mode.AUTO));
        return desk.equipment()
                .toolbox()
                .findChecker()
                .map(checker -> checker.testCommandsIn(surroundings))
                .orElse(List.of());
    }

    /**
     * Checks worth offering for a run that changed files and finished unverified, best first: the workspace's test
     * commands, then those that the run ran successfully, latest first. Empty for any other run.
     */
    public List<Check.Command> offeredFor(RunId id) {
        Outcome outcome = Outcome.of(desk, id);
        if (outcome.state() != RunState.FINISHED
                || outcome.verdict() != Verdict.UNVERIFIED
                || outcome.files().isEmpty()) {
            return List.of();
        }
        Stream<Check.Command> ran = desk
                .store()
                .read(tx -> tx.runs().withThoseBelow(outcome.run()).stream()
                        .flatMap(run -> tx.effects().from(new EffectId(run.id(), 1)).reversed().stream())
                        .toList())
                .stream()
                .filter(effect -> effect.state() == Effect.State.SUCCEEDED
                        && !effect.errand()
                        && effect.arguments().get("command").text().equals(effect.target())
                        && !effect.arguments().get("background").isTrue()
                        && Pins.runsTests(effect.target()))
                .map(effect -> new Check.Command(effect.target()));
        return Stream.concat(foundIn(outcome.run().workspace()).stream(), ran)
                .distinct()
                .toList();
    }

    /**
     * Holds a finished run to a check, or adds the check to its job. The check runs at once, with its files pinned as
     * they were before the run, and a failure goes back to the bot.
     *
     * @return the run, at work again
     * @throws ProblemException if it has no job and has not finished, or its conversation has moved on
     */
    public Run apply(RunId id, Check check) {
        RunRecord run = desk.store().read(tx -> tx.runs().get(id));
        Post post = run.post();
        if (post != null) {
            return new Job(desk, post.job()).addCheck(0, check);
        }
        desk.equipment().requireFor(run);
        desk.dispatcher().carryOn(desk.change(id, change -> {
            if (change.run().state() != RunState.FINISHED) {
                throw new ProblemException("Run " + id + " has not finished.", "Check it once it has.");
            }
            Resuming.requireLatest(change.tx(), change.run());
            Founding.handingOver(change, List.of(check));
            change.moveTo(RunState.QUEUED, null);
            return change.run();
        }));
        return new Run(desk, id);
    }
}
