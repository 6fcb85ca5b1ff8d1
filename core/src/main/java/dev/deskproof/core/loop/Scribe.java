package dev.deskproof.core.loop;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.board.Entries;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.ledger.Quotes;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.ModelCalls;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.List;
import java.util.Optional;

/**
 * Has a model pick the requirements out of the user's new lines. It only points: the program enters the user's own
 * sentences, and whatever would replace an entry, reach beyond the conversation or is a complaint waits for the user.
 */
final class Scribe implements Step {
    private static final int MOST_ENTRIES = 30;
    private static final int MOST_LINES = 20;
    private static final String BY = "the scribe";

    private final Stretch stretch;
    private final boolean on;
    private int wordsRead = -1;

    Scribe(Stretch stretch) {
        this.stretch = stretch;
        this.on = stretch.run().above().isEmpty()
                && stretch.settings().get(Setting.SCRIBE).orElse(false);
    }

    @Override
    public boolean take() {
        Progress progress = stretch.progress();
        if (!on
                || wordsRead == progress.window().wordsHeard()
                || !progress.open().isEmpty()) {
            return false;
        }
        ConversationId conversation = stretch.run().conversation();
        List<TranscriptEntry> lines = progress.read(tx -> {
            long through = tx.conversations().scribedThrough(conversation);
            return tx.transcripts().wordsIn(conversation).stream()
                    .filter(line -> line.id().value() > through
                            && line.run().equals(stretch.run().id()))
                    .limit(MOST_LINES)
                    .toList();
        });
        if (lines.isEmpty()) {
            wordsRead = progress.window().wordsHeard();
            return false;
        }
        propose(lines)
                .ifPresent(proposals -> progress.advance(change -> {
                    proposals.forEach(proposal -> enter(change, proposal, lines));
                    change.tx()
                            .conversations()
                            .markScribed(conversation, lines.getLast().id().value());
                }));
        return true;
    }

    /** Empty if the run was moved on instead. A scribe that answers nonsense proposes nothing. */
    private Optional<List<Json>> propose(List<TranscriptEntry> lines) {
        String ledger = stretch.progress().read(this::inForce).stream()
                .map(entry -> entry.id() + ": " + entry.quote())
                .collect(joining("\n"));
        long each = stretch.model().window() / 2 / lines.size();
        ModelCalls.Answer answer = stretch.model()
                .aside(
                        Texts.of(Scribe.class, "scribe.md").formatted(ledger).strip(),
                        lines.stream()
                                .map(line -> Tokens.clip(line.message().text(), each))
                                .collect(joining("\n\n")));
        try {
            return switch (answer) {
                case ModelCalls.Answer.Given(var reply) ->
                    Optional.of(stretch.equipment().answers().parse(reply.text()).items().stream()
                            .limit(MOST_ENTRIES)
                            .toList());
                case ModelCalls.Answer.Refused refused -> Optional.of(List.of());
                case ModelCalls.Answer.None() -> Optional.empty();
            };
        } catch (JsonException e) {
            return Optional.of(List.of());
        }
    }

    private List<Requirement> inForce(Transaction tx) {
        return Binding.around(tx, stretch.run(), stretch.folders()).stream()
                .filter(Requirement::isInForce)
                .toList();
    }

    private void enter(RunChange change, Json proposal, List<TranscriptEntry> lines) {
        Requirement.Id replaces = inForce(change.tx()).stream()
                .map(Requirement::id)
                .filter(id ->
                        id.toString().equalsIgnoreCase(proposal.get("replaces").text()))
                .findFirst()
                .orElse(null);
        Requirement.Scope scope = scope(proposal.get("scope").text(), change.run());
        boolean needsUser =
                replaces != null || proposal.get("complaint").isTrue() || scope instanceof Requirement.OnWorkspace;
        for (TranscriptEntry line : lines) {
            Optional<String> quote = Quotes.sentencesAround(
                            proposal.get("quote").text(), line.message().text())
                    .filter(words -> words.length() <= Requirement.LONGEST);
            if (quote.isPresent()) {
                var entry = new Requirement(
                        Requirement.Id.NEW,
                        quote.get(),
                        line.id(),
                        scope,
                        replaces,
                        needsUser ? Requirement.Status.PROPOSED : Requirement.Status.IN_FORCE,
                        BY,
                        change.now());
                new Entries(change.tx(), change.now(), stretch.folders())
                        .add(entry, change.run().id(), false);
                return;
            }
        }
    }

    private Requirement.Scope scope(String kind, RunRecord run) {
        Post post = run.post();
        if (kind.equals("workspace")) {
            return new Requirement.OnWorkspace(stretch.folders().workspaceOf(run.workspace()));
        }
        return post == null || kind.equals("conversation")
                ? new Requirement.OnConversation(run.conversation())
                : new Requirement.OnJob(post.job());
    }
}
