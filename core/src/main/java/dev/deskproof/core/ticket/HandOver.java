package dev.deskproof.core.ticket;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A ticket's submitted files, by hash. A later round supersedes it.
 *
 * @param summary the bot's answer
 * @param files what differs from before the work, generated files aside
 * @param pinnedChanges the changes to files that the user's checks depend on
 * @param repeat whether it only repeats the last round, whose checks changed its files
 */
public record HandOver(
        TicketId ticket,
        int round,
        RunId run,
        Instant at,
        Snapshot snapshot,
        String summary,
        List<FileChange> files,
        List<FileChange> pinnedChanges,
        boolean repeat,
        Findings findings) {
    /**
     * What has been found out about it so far.
     *
     * @param unsteady its files that changed while the checks ran, so that their hashes prove nothing
     * @param reviewRun {@code null} until a review has begun
     * @param review {@code null} until it has ended
     */
    public record Findings(
            List<CheckResult> results,
            List<String> unsteady,
            @Nullable RunId reviewRun,
            @Nullable Review review) {
        public static final Findings NONE = new Findings(List.of(), List.of(), null, null);

        public Findings plus(CheckResult result) {
            return new Findings(
                    Stream.concat(results.stream(), Stream.of(result)).toList(), unsteady, reviewRun, review);
        }

        public Findings withUnsteady(List<String> paths) {
            return new Findings(results, paths, reviewRun, review);
        }

        public Findings reviewedIn(RunId run, @Nullable Review ended) {
            return new Findings(results, unsteady, run, ended);
        }
    }

    public Optional<CheckResult> resultOf(Check check, CheckResult.Occasion occasion) {
        return findings.results().stream()
                .filter(result -> result.check().equals(check) && result.occasion() == occasion)
                .findFirst();
    }

    public Optional<Review> review() {
        return Optional.ofNullable(findings.review());
    }

    public HandOver with(UnaryOperator<Findings> found) {
        return new HandOver(
                ticket, round, run, at, snapshot, summary, files, pinnedChanges, repeat, found.apply(findings));
    }

    public Json.Obj toJson() {
        RunId reviewRun = findings.reviewRun();
        return Json.object(
                "ticket", ticket.toString(),
                "round", round,
                "run", run.value(),
                "at", at.toString(),
                "snapshot", snapshot.id().value(),
                "omissions", snapshot.omissions().stream().map(Omission::toJson).toList(),
                "summary", summary,
                "files", files.stream().map(FileChange::toJson).toList(),
                "pinned_changes", pinnedChanges.stream().map(FileChange::toJson).toList(),
                "repeat", repeat,
                "results", findings.results().stream().map(CheckResult::toJson).toList(),
                "unsteady", findings.unsteady(),
                "review_run", reviewRun == null ? null : reviewRun.value(),
                "review", review().map(Review::toJson).orElse(null));
    }

    public static HandOver from(Json json) {
        return new HandOver(
                TicketId.parse(json.get("ticket").text()),
                (int) json.get("round").longOr(0),
                new RunId(json.get("run").text()),
                Instant.parse(json.get("at").text()),
                new Snapshot(
                        new SnapshotId(json.get("snapshot").text()),
                        json.get("omissions").each(Omission::from)),
                json.get("summary").text(),
                json.get("files").each(FileChange::from),
                json.get("pinned_changes").each(FileChange::from),
                json.get("repeat").isTrue(),
                new Findings(
                        json.get("results").each(CheckResult::from),
                        json.get("unsteady").each(Json::text),
                        json.get("review_run").orNull(run -> new RunId(run.text())),
                        json.get("review").orNull(Review::from)));
    }
}
