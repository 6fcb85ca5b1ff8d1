package dev.deskproof.core.compaction;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.inbox.InboxRecords;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.stretch.Window;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the older part of a conversation with a summary. What must not be lost never passes through the model: the
 * program repeats it word for word.
 */
public final class Compaction implements Step {
    private static final int MOST_OVERFLOWS_IN_A_ROW = 3;
    private static final int MOST_KEPT_FOR_REPLY = 32_000;

    private final Stretch stretch;
    private final Window window;
    private long capacity;
    private @Nullable Problem overflow;
    private int overflows;

    public Compaction(Stretch stretch) {
        this.stretch = stretch;
        this.window = stretch.progress().window();
        this.capacity = stretch.model().window();
    }

    /** The server found the conversation too long, so its window is smaller than was thought. */
    public void overflowed(Problem problem) {
        overflow = problem;
        overflows++;
        capacity = Math.min(capacity, window.tokens()) * 3 / 4;
    }

    /** The server took the conversation. */
    public void fitted() {
        overflows = 0;
    }

    @Override
    public boolean take() {
        Optional<QueuedMessage> wish = stretch.progress().compactionWish();
        if (overflow == null
                && wish.isEmpty()
                && window.tokens() <= capacity - Math.min(capacity / 4, MOST_KEPT_FOR_REPLY)) {
            return false;
        }
        List<Message> all = window.messages();
        List<Message> fresh = all.subList(window.isSummarised() ? 1 : 0, all.size());
        int keeps = overflows > 1 ? 0 : tail(fresh, wish.isPresent() ? 0 : capacity / 5);
        List<Message> dropped = fresh.subList(0, fresh.size() - keeps);
        boolean gains = dropped.stream().anyMatch(Message.Reply.class::isInstance);
        Problem problem = overflow;
        if (problem != null
                && (overflows > MOST_OVERFLOWS_IN_A_ROW
                        || (fresh.stream().noneMatch(Message.Reply.class::isInstance) && !window.isSummarised()))) {
            stretch.model()
                    .fail(new Problem(problem.cause() + " Compacting cannot make it short enough.", problem.remedy()));
        } else if (problem != null) {
            compact(all, gains ? keeps : 0, wish);
        } else if (gains && (wish.isPresent() || Tokens.in(dropped) > capacity / 10)) {
            compact(all, keeps, wish);
        } else if (wish.isPresent()) {
            stretch.progress().change(change -> closeWishes(change));
            stretch.progress().compacted();
        } else {
            return false;
        }
        return true;
    }

    /** How many of the last messages to keep: whole exchanges only, and the last one if there is any room for it. */
    private int tail(List<Message> messages, long room) {
        int keeps = 0;
        long tokens = 0;
        for (int i = messages.size() - 1; i >= 0; i--) {
            tokens += Tokens.in(messages.get(i));
            if (tokens > (keeps == 0 ? capacity / 3 : room)) {
                break;
            }
            keeps = messages.get(i) instanceof Message.Result ? keeps : messages.size() - i;
        }
        return keeps;
    }

    private void compact(List<Message> all, int keeps, Optional<QueuedMessage> wish) {
        Progress progress = stretch.progress();
        List<Message> kept = List.copyOf(all.subList(all.size() - keeps, all.size()));
        var verbatim = new Verbatim(stretch, kept, capacity);
        Optional<String> summary = new Summary(stretch.model(), capacity)
                .of(
                        all.subList(0, all.size() - keeps),
                        progress.read(verbatim::orders),
                        wish.map(QueuedMessage::text).orElse(""));
        if (summary.isEmpty()) {
            return;
        }
        long before = window.tokens();
        progress.change(change -> {
            Message.Notice notice =
                    Say.COMPACTED.notice(stretch.bench().masker().mask(summary.get()), verbatim.text(change.tx()));
            change.tx()
                    .transcripts()
                    .appendSummary(change.run().conversation(), change.run().id(), change.now(), notice, keeps);
            change.journal(new RunEvent.Compacted(before, window.prefixTokens() + Tokens.in(notice) + Tokens.in(kept)));
            closeWishes(change);
        });
        progress.compacted();
        overflow = null;
        progress.change(Checkpoint::pass);
    }

    private static void closeWishes(RunChange change) {
        InboxRecords inbox = change.tx().inbox();
        inbox.waiting(change.run().conversation()).stream()
                .filter(message -> message.kind() == QueuedMessage.Kind.COMPACTION)
                .forEach(message -> inbox.close(message.id()));
    }
}
