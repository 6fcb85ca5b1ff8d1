package dev.deskproof.core.compaction;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.orders.UsersWords;
import dev.deskproof.core.prompt.Briefing;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        Set<RunId> atThisWork = Stream.concat(
                        tx.runs().withThoseSuperseded(run).stream(),
                        run.making().map(tx.runs()::making).orElse(List.of()).stream())
                .map(RunRecord::id)
                .collect(Collectors.toSet());
        List<TranscriptEntry> current = tx.transcripts().current(run.conversation());
        Set<MessageId> seen = current.subList(current.size() - kept.size(), current.size()).stream()
                .map(TranscriptEntry::id)
                .collect(Collectors.toSet());
        List<UsersWords.Line> lines = UsersWords.in(tx, run.conversation()).stream()
                .filter(line -> !seen.contains(line.id()))
                .toList();
        List<UsersWords.Line> earlier =
                lines.stream().filter(line -> !atThisWork.contains(line.run())).toList();
        List<UsersWords.Line> own =
                lines.stream().filter(line -> atThisWork.contains(line.run())).toList();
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
