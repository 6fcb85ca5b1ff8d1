package dev.deskproof.core.loop;

import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Holds an answer's claims against the run's record, with no model call. */
record ClosingCheck(Progress progress) {
    /** What to ask the bot, if the record does not bear its answer out. */
    Optional<Message.Notice> question(String answer) {
        RunRecord run = progress.run();
        if (run.assignment().resultType() != null) {
            return Optional.empty();
        }
        if (Claims.testsPassed(answer) && !progress.read(tx -> couldKnow(tx, run))) {
            return Optional.of(Say.CLAIM_UNTESTED.notice());
        }
        return run.waiting() == null && Claims.promisesResults(answer)
                ? Optional.of(Say.CLAIM_UNBOOKED.notice())
                : Optional.empty();
    }

    /** It ran something, or speaks of others' work, or the user's checks are about to decide anyway. */
    private boolean couldKnow(Transaction tx, RunRecord run) {
        List<Action> done = tx.effects().from(new EffectId(run.id(), 1)).stream()
                .filter(effect -> effect.hasStarted() && !effect.errand())
                .map(Effect::action)
                .filter(Objects::nonNull)
                .filter(action -> action.reach() != Action.Reach.NONE)
                .toList();
        return done.stream().anyMatch(action -> !action.writesNamedFile())
                || run.making()
                        .filter(id -> tx.tickets().get(id).hasUsersCheck())
                        .isPresent()
                || (done.isEmpty()
                        && tx.transcripts().wordsIn(run.conversation()).stream()
                                .map(TranscriptEntry::run)
                                .distinct()
                                .anyMatch(earlier -> ranCommand(tx, earlier)))
                || tx.runs().below(run).stream().anyMatch(helper -> ranCommand(tx, helper.id()));
    }

    private static boolean ranCommand(Transaction tx, RunId run) {
        return tx.effects().from(new EffectId(run, 1)).stream()
                .filter(Effect::hasStarted)
                .map(Effect::action)
                .anyMatch(action -> action != null && action.reach() != Action.Reach.NONE && !action.writesNamedFile());
    }
}
