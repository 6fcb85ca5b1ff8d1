package dev.deskproof.core.ticket;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.snapshot.SnapshotId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job as a whole, or one piece of it, as it was stored at one moment.
 *
 * @param run the newest run that makes it; {@code null} before the first
 * @param base the files before the work began, which is what its checks' files are pinned to; {@code null} until then
 * @param awaitsPieces whether the whole job's maker is yet to hear how the pieces went
 */
public record Ticket(
        TicketId id,
        Brief brief,
        List<Criterion> criteria,
        Course course,
        @Nullable RunId run,
        @Nullable SnapshotId base,
        boolean awaitsPieces) {
    private static final int MOST_CHECKS = 200;

    public Ticket {
        criteria = List.copyOf(criteria);
        if (criteria.size() > MOST_CHECKS) {
            throw new ProblemException(
                    "A ticket can have at most " + MOST_CHECKS + " checks.", "Use one command, or a check of parts.");
        }
    }

    public static Ticket of(TicketId id, Brief brief) {
        return new Ticket(id, brief, List.of(), Course.NEW, null, null, false);
    }

    public TicketState state() {
        return course.state();
    }

    public Verdict verdict() {
        return course.verdict();
    }

    public boolean isOpen() {
        return course.isOpen();
    }

    /** Why it needs the user, if it does. */
    public Optional<Block> block() {
        return Optional.ofNullable(course.block());
    }

    /** Whether passing its checks approves it. */
    public boolean hasUsersCheck() {
        return criteria.stream().anyMatch(Criterion::byUser);
    }

    public Ticket moved(UnaryOperator<Course> move) {
        return new Ticket(id, brief, criteria, move.apply(course), run, base, awaitsPieces);
    }

    public Ticket with(Brief other) {
        return new Ticket(id, other, criteria, course, run, base, awaitsPieces);
    }

    /** With more checks. One that it has already can only gain: the user's confirmation, or a result. */
    public Ticket checkedBy(List<Criterion> more) {
        var all = new LinkedHashMap<Check, Criterion>();
        Stream.concat(criteria.stream(), more.stream())
                .forEach(next -> all.merge(
                        next.check(),
                        next,
                        (old, added) -> new Criterion(
                                old.check(),
                                old.byUser() || added.byUser(),
                                added.before() == null ? old.before() : added.before(),
                                added.before() == null ? old.tally() : added.tally())));
        return new Ticket(id, brief, List.copyOf(all.values()), course, run, base, awaitsPieces);
    }

    public Ticket without(Check check) {
        return new Ticket(
                id,
                brief,
                criteria.stream().filter(one -> !one.check().equals(check)).toList(),
                course,
                run,
                base,
                awaitsPieces);
    }

    public Ticket madeIn(RunId other) {
        return new Ticket(id, brief, criteria, course, other, base, awaitsPieces);
    }

    public Ticket basedOn(@Nullable SnapshotId other) {
        return new Ticket(id, brief, criteria, course, run, other, awaitsPieces);
    }

    public Ticket awaitingPieces(boolean other) {
        return new Ticket(id, brief, criteria, course, run, base, other);
    }

    public Json.Obj toJson() {
        var fields = new LinkedHashMap<>(
                Json.object("job", id.job().value(), "number", id.number()).fields());
        fields.putAll(brief.toJson().fields());
        fields.putAll(course.toJson().fields());
        fields.putAll(Json.object(
                        "checks",
                        criteria.stream().map(Criterion::toJson).toList(),
                        "run",
                        run == null ? null : run.value(),
                        "base",
                        base == null ? null : base.value(),
                        "awaits_pieces",
                        awaitsPieces)
                .fields());
        return new Json.Obj(fields);
    }

    public static Ticket from(Json json) {
        return new Ticket(
                new JobId(json.get("job").text())
                        .ticket((int) json.get("number").longOr(0)),
                Brief.from(json),
                json.get("checks").each(Criterion::from),
                Course.from(json),
                json.get("run").orNull(run -> new RunId(run.text())),
                json.get("base").orNull(base -> new SnapshotId(base.text())),
                json.get("awaits_pieces").isTrue());
    }
}
