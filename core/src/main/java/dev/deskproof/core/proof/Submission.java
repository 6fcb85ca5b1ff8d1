package dev.deskproof.core.proof;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Pins;
import dev.deskproof.core.check.Recipes;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the workspace as it is into a hand-over, and tells which of its files the checks depend on. */
record Submission(Stretch stretch, Ticket ticket, Map<Check, Pins> pins, Predicate<String> isProtected) {
    static Submission of(Duty duty) {
        Ticket ticket = duty.ticket();
        JobRecord job =
                duty.stretch().progress().read(tx -> tx.jobs().get(ticket.id().job()));
        Recipes recipes = originalsIn(duty.stretch())
                .recipes(
                        () -> ticket.base() == null ? Optional.empty() : Optional.of(jobsBase(duty.stretch(), ticket)),
                        duty.stretch().equipment().store().json());
        var pins = new LinkedHashMap<Check, Pins>();
        ticket.criteria().stream()
                .filter(Criterion::byUser)
                .forEach(criterion -> pins.put(
                        criterion.check(), Pins.of(criterion.check(), job.protectedGlobs(), job.workspace(), recipes)));
        return new Submission(duty.stretch(), ticket, pins, Pins.protecting(job.protectedGlobs(), job.workspace()));
    }

    /** An earlier piece may have changed the tests, so all are pinned to the whole job's beginning. */
    private static SnapshotId jobsBase(Stretch stretch, Ticket ticket) {
        Ticket whole = ticket.id().isWhole()
                ? ticket
                : stretch.progress()
                        .read(tx -> tx.tickets().get(ticket.id().job().whole()));
        return requireNonNull(whole.base());
    }

    private static Originals originalsIn(Stretch stretch) {
        return new Originals(stretch.snapshots(), stretch.run().workspace());
    }

    HandOver handOver(int round, Snapshot now, String summary, boolean repeat) {
        List<FileChange> changes = between(requireNonNull(ticket.base()), now.id());
        List<FileChange> inWholeJob =
                ticket.id().isWhole() || pins.isEmpty() ? changes : between(jobsBase(stretch, ticket), now.id());
        Predicate<String> own = ownPaths();
        return new HandOver(
                ticket.id(),
                round,
                stretch.run().id(),
                stretch.progress().now(),
                now,
                summary,
                changes.stream()
                        .filter(change -> own.test(change.path()) && (!change.generated() || isNamed(change.path())))
                        .toList(),
                inWholeJob.stream().filter(this::isPinned).toList(),
                repeat,
                HandOver.Findings.NONE);
    }

    /** The changes to the files that a check depends on, programs that were built again included. */
    List<FileChange> changesUnder(Check check, HandOver handOver) {
        Pins its = requireNonNull(pins.get(check));
        return between(jobsBase(stretch, ticket), handOver.snapshot().id()).stream()
                .filter(change -> covers(its, change))
                .toList();
    }

    /**
     * The files with those changes taken back, and without what may have been built from them.
     *
     * @param now later than the hand-over, since its checks build too
     */
    Stage without(List<FileChange> changes, Check check, Snapshot now) {
        Originals originals = originalsIn(stretch);
        List<FileChange> built = check instanceof Check.Command
                ? originals.builtFrom(changes, between(jobsBase(stretch, ticket), now.id()))
                : List.of();
        var byPath = new TreeMap<String, Stage.Original>();
        Stream.concat(changes.stream(), built.stream())
                .forEach(change -> byPath.putIfAbsent(change.path(), originals.of(change, isRebuilt(change))));
        return new Stage(false, List.copyOf(byPath.values()));
    }

    /** The handed-over and pinned files that are no longer as they were handed over. */
    List<String> driftFrom(HandOver handOver, Snapshot now) {
        Set<String> handed = handOver.files().stream().map(FileChange::path).collect(Collectors.toSet());
        return between(handOver.snapshot().id(), now.id()).stream()
                .filter(change -> handed.contains(change.path()) || isPinned(change))
                .map(FileChange::path)
                .toList();
    }

    private List<FileChange> between(SnapshotId from, SnapshotId to) {
        return from.equals(to)
                ? List.of()
                : stretch.snapshots().changes(stretch.run().workspace(), from, to);
    }

    private boolean isPinned(FileChange change) {
        return isProtected.test(change.path())
                || (pins.values().stream().anyMatch(its -> covers(its, change)) && !isRebuilt(change));
    }

    private boolean isRebuilt(FileChange change) {
        return !isProtected.test(change.path()) && originalsIn(stretch).isBuiltProgram(change);
    }

    private boolean isNamed(String path) {
        return pins.values().stream().anyMatch(its -> its.names(path));
    }

    private static boolean covers(Pins its, FileChange change) {
        return its.cover(change.path(), change.before() != null, change.generated());
    }

    /** Other pieces may have been worked on while this one waited, or since it was first delivered. */
    private Predicate<String> ownPaths() {
        if (ticket.id().isWhole()) {
            return path -> true;
        }
        Set<String> paths = stretch.progress()
                .read(tx ->
                        tx
                                .artifacts()
                                .of(tx.runs().making(ticket.id()).stream()
                                        .map(RunRecord::id)
                                        .toList())
                                .stream()
                                .map(Artifact::path)
                                .collect(Collectors.toSet()));
        return paths::contains;
    }
}
