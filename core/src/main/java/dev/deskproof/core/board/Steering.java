package dev.deskproof.core.board;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.inbox.InboxRecords;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import java.util.List;
import java.util.Optional;

/** Brings the user's words to a run and to those that make its tickets. */
public final class Steering {
    private Steering() {}

    /** Queues words. Steering goes to the tickets' bots as well, and any words end a bot's wait. */
    public static QueuedMessage queue(RunChange change, String text, QueuedMessage.Delivery delivery) {
        if (delivery == QueuedMessage.Delivery.NEXT_STEP) {
            for (RunRecord helper : helpers(change)) {
                change.tx().inbox().add(helper.conversation(), text, delivery, QueuedMessage.Kind.WORDS);
                rouse(RunChange.load(change.tx(), change.now(), helper.id()));
            }
        }
        rouse(change);
        return change.queue(text, delivery);
    }

    /** Withdraws words, and says whether that was in time: no bot may have read them. */
    public static boolean takeBack(RunChange change, QueuedMessage.Id id) {
        InboxRecords inbox = change.tx().inbox();
        QueuedMessage message = inbox.waiting(change.run().conversation()).stream()
                .filter(queued -> queued.isWords() && queued.id().equals(id))
                .findFirst()
                .orElse(null);
        if (message == null) {
            return false;
        }
        List<Optional<QueuedMessage>> copies = helpers(change).stream()
                .filter(helper -> message.delivery() == QueuedMessage.Delivery.NEXT_STEP)
                .map(helper -> inbox.waiting(helper.conversation()).stream()
                        .filter(copy -> copy.isWords() && copy.text().equals(message.text()))
                        .findFirst())
                .toList();
        if (copies.stream().anyMatch(Optional::isEmpty)) {
            return false;
        }
        copies.forEach(copy -> inbox.close(copy.orElseThrow().id()));
        inbox.close(id);
        change.journal(new RunEvent.MessageTakenBack(message));
        return true;
    }

    private static List<RunRecord> helpers(RunChange change) {
        return change.tx().runs().below(change.run()).stream()
                .filter(helper -> !helper.isReview() && Posts.isWanted(change.tx(), helper))
                .toList();
    }

    private static void rouse(RunChange change) {
        Standing standing = change.run().standing();
        if (change.run().waiting() != null && standing.wakeAt() != null && standing.failedAttempts() == 0) {
            change.moveTo(RunState.QUEUED, null);
        }
    }
}
