package dev.deskproof.core.compaction;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.orders.UsersWords;
import dev.deskproof.core.prompt.Briefing;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.ArrayList;
import java.util.List;

/**
 * What a compaction repeats word for word: changed instructions, the user's lines, the run's orders and its plan.
 *
 * @param kept the messages that the model goes on seeing, and that need no repeating
 */
record Verbatim(Stretch stretch, List<Message> kept, long capacity) {
    String orders(Transaction tx) {
        return new Orders(tx, stretch.run(), stretch.folders()).text();
    }

    String text(Transaction tx) {
        RunRecord run = stretch.run();
        var parts = new ArrayList<String>();
        Briefed briefed = stretch.progress().conversation().briefed();
        new Briefing(briefed.sections())
                .changesSince(briefed.forBranch())
                .ifPresent(changed -> parts.add(changed.text()));
        List<TranscriptEntry> lines = tx.transcripts().wordsIn(run.conversation());
        lines = lines.subList(
                0,
                lines.size()
                        - (int) kept.stream()
                                .filter(Message.User.class::isInstance)
                                .count());
        List<TranscriptEntry> earlier =
                lines.stream().filter(line -> !line.run().equals(run.id())).toList();
        List<TranscriptEntry> own = lines.subList(earlier.size(), lines.size());
        if (!earlier.isEmpty()) {
            parts.add(Say.EARLIER_WORDS.with(UsersWords.within(earlier, capacity / 8)));
        }
        parts.add(orders(tx));
        if (!run.plan().items().isEmpty()) {
            parts.add(Say.YOUR_PLAN.with(run.plan().items().stream()
                    .map(item -> "- " + Labels.of(item.status()) + ": " + item.text())
                    .collect(joining("\n"))));
        }
        ResultType type = run.assignment().resultType();
        if (type != null) {
            parts.add(Say.RESULT_WANTED.with(stretch.equipment().store().json().write(type.schema())));
        }
        if (!own.isEmpty()) {
            parts.add(Say.CURRENT_WORDS.with(UsersWords.within(own, capacity / 2)));
        }
        parts.removeIf(String::isEmpty);
        return String.join("\n\n", parts);
    }
}
