package dev.deskproof.core.receipt;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.check.Pins;
import dev.deskproof.core.check.Recipes;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.proof.Originals;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gathers a receipt from the store. For a run with a job it is the job's. */
public final class Issuing {
    private static final int MOST_PINNED = 2_000;

    private final Store store;
    private final RunRecord run;
    private final Optional<JobRecord> job;
    private final List<Part> parts;
    private final List<String> asked;
    private final String answer;
    private final List<Requirement> requirements;
    private final List<NetChange> changes;
    private final List<Omission> omissions;
    private final Spend spent;

    private Issuing(Store store, Transaction tx, RunRecord given) {
        this.store = store;
        this.job = Optional.ofNullable(given.post()).map(post -> tx.jobs().get(post.job()));
        this.parts = job.map(its -> tx.tickets().boardOf(its.id()).tickets()).orElse(List.of()).stream()
                .map(ticket -> new Part(
                        ticket,
                        tx.tickets()
                                .lastHandOver(ticket.id())
                                .filter(last -> last.round() == ticket.course().round())))
                .toList();
        this.run = parts.isEmpty()
                ? given
                : tx.runs().get(requireNonNull(parts.getFirst().ticket().run()));
        Set<RunId> runs = job.map(its -> tx.runs().inJob(its.id())).orElse(List.of(run)).stream()
                .map(RunRecord::id)
                .collect(Collectors.toSet());
        this.asked = tx.transcripts().wordsIn(run.conversation()).stream()
                .filter(line -> runs.contains(line.run()))
                .map(line -> line.message().text())
                .toList();
        this.answer = whole().map(HandOver::summary)
                .or(() -> tx.transcripts()
                        .lastReplyOf(run)
                        .filter(reply -> reply.calls().isEmpty())
                        .map(Message::text))
                .orElse("");
        this.requirements = Binding.on(tx, run, store.folders());
        this.changes = NetChange.of(tx.artifacts().of(runs), runs);
        this.omissions = whole().map(last -> last.snapshot().omissions())
                .orElseGet(() -> tx.artifacts().omissionsOf(runs));
        this.spent = tx.accounts()
                .get(job.map(its -> Account.Id.of(its.id())).orElseGet(() -> Account.Id.of(run.id())))
                .spent();
    }

    public static Receipt issue(Store store, RunId run, Instant now, Masker masker) {
        return new Receipt((Json.Obj) masked(
                store.read(tx -> new Issuing(store, tx, tx.runs().get(run))).write(now), masker));
    }

    private Optional<HandOver> whole() {
        return parts.stream().findFirst().flatMap(Part::handOver);
    }

    private Json write(Instant now) {
        Optional<Ticket> ticket = parts.stream().findFirst().map(Part::ticket);
        var gaps = new Gaps(parts, requirements, changes, omissions);
        return Json.object(
                "format", Receipt.FORMAT,
                "version", Receipt.VERSION,
                "issued", now.truncatedTo(ChronoUnit.SECONDS).toString(),
                "run", run.id().value(),
                "job", job.map(its -> its.id().value()).orElse(null),
                "folder", String.valueOf(run.workspace().getFileName()),
                "model", Model.nameIn(run.assignment().endpoint()),
                "state", ticket.map(whole -> Labels.of(whole.state())).orElseGet(() -> Labels.of(run.state())),
                "verdict", Labels.of(ticket.map(Ticket::verdict).orElse(Verdict.UNVERIFIED)),
                "decided_by", ticket.map(whole -> whole.course().by()).orElse(""),
                "needs_user",
                        ticket.flatMap(Ticket::block)
                                .map(block -> block.problem().cause())
                                .orElse(null),
                "asked", asked,
                "answer", answer,
                "requirements",
                        requirements.stream()
                                .map(entry -> Json.object(
                                        "id",
                                        entry.id().toString(),
                                        "quote",
                                        entry.quote(),
                                        "scope",
                                        entry.scope().kind(),
                                        "reviewed",
                                        gaps.isReviewed(entry)))
                                .toList(),
                "hand_overs", ticket.map(whole -> whole.course().round()).orElse(0),
                "checks", parts.isEmpty() ? List.of() : parts.getFirst().checks(),
                "review", parts.isEmpty() ? null : parts.getFirst().review(),
                "tickets", parts.stream().skip(1).map(Part::toJson).toList(),
                "files",
                        whole()
                                .map(HandOver::files)
                                .orElseGet(() -> changes.stream()
                                        .map(NetChange::change)
                                        .filter(change -> !change.generated())
                                        .toList())
                                .stream()
                                .map(FileChange::toJson)
                                .toList(),
                "unsteady", whole().map(last -> last.findings().unsteady()).orElse(List.of()),
                "pinned", pinned(),
                "pinned_changed",
                        whole().map(HandOver::pinnedChanges).orElse(List.of()).stream()
                                .map(FileChange::path)
                                .toList(),
                "not_checked", gaps.sentences(),
                "cost", spent.toJson());
    }

    /** With these hashes, a copy whose tests were weakened afterwards does not verify. */
    private Map<String, String> pinned() {
        var hashes = new TreeMap<String, String>();
        whole().ifPresent(last -> {
            try {
                Recipes recipes = new Originals(store.snapshots(), run.workspace())
                        .recipes(() -> Optional.of(last.snapshot().id()), store.json());
                List<Pins> pins = parts.getFirst().ticket().criteria().stream()
                        .map(criterion -> Pins.of(
                                criterion.check(), job.orElseThrow().protectedGlobs(), run.workspace(), recipes))
                        .toList();
                store
                        .snapshots()
                        .files(
                                run.workspace(),
                                last.snapshot().id(),
                                path -> pins.stream().anyMatch(its -> its.cover(path, true, false)))
                        .entrySet()
                        .stream()
                        .filter(file -> !file.getValue().sha256().isEmpty())
                        .limit(MOST_PINNED)
                        .forEach(file ->
                                hashes.put(file.getKey(), file.getValue().sha256()));
            } catch (ProblemException pruned) {
                // The quota has removed the snapshot. The hand-over's own hashes remain.
            }
        });
        return hashes;
    }

    private static Json masked(Json value, Masker masker) {
        return switch (value) {
            case Json.Str(var text) -> new Json.Str(masker.mask(text));
            case Json.Arr(var items) ->
                new Json.Arr(items.stream().map(item -> masked(item, masker)).toList());
            case Json.Obj(var fields) -> {
                var all = new LinkedHashMap<>(fields);
                all.replaceAll((name, field) -> masked(field, masker));
                yield new Json.Obj(all);
            }
            default -> value;
        };
    }
}
