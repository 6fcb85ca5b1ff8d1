package dev.deskproof.core.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.ledger.Quotes;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Review;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Traces what a reviewer says to the handed-over files, or to commands that it ran. */
public record Evidence(Equipment equipment, RunRecord reviewer) {
    private static final String CHANGES = "changes";
    private static final int SHORTEST_PART = 8;
    private static final int MOST_READ = 16 << 20;

    /** The shape of a reviewer's answer. */
    public static ResultType resultType(JsonCodec json) {
        return new ResultType("review", json.parse(Texts.of(Evidence.class, "review.schema.json")));
    }

    /** What keeps an answer that fits the schema from counting; empty if nothing does. */
    public String faults(String answer) {
        List<Review.Point> given = given(answer);
        return items().stream()
                .flatMap(item -> fault(item, pointOn(item, given)).stream())
                .collect(joining("; "));
    }

    /** A point for each item. One that the reviewer passed without evidence is unmet. */
    List<Review.Point> points(String answer) {
        List<Review.Point> given = given(answer);
        return items().stream()
                .map(item -> {
                    Optional<Review.Point> point = pointOn(item, given);
                    return fault(item, point)
                            .map(fault -> new Review.Point(item, false, "", "", fault))
                            .orElseGet(() -> masked(item, point.orElseThrow()));
                })
                .toList();
    }

    private Review.Point masked(String item, Review.Point point) {
        boolean traced = point.met() || isTraced(point);
        return new Review.Point(
                item,
                point.met(),
                traced ? point.source() : "",
                traced ? equipment.masker().mask(point.quote()) : "",
                point.note());
    }

    private List<String> items() {
        return equipment
                .store()
                .read(tx -> new Orders(tx, reviewer, equipment.store().folders()).reviewItems());
    }

    private List<Review.Point> given(String answer) {
        try {
            return equipment.answers().parse(answer).get("points").each(Review.Point::from);
        } catch (JsonException e) {
            return List.of();
        }
    }

    /** Of several on one item, one that objects counts. */
    private static Optional<Review.Point> pointOn(String item, List<Review.Point> given) {
        return given.stream()
                .filter(point -> point.item().equalsIgnoreCase(item))
                .min(Comparator.comparing(Review.Point::met));
    }

    private Optional<String> fault(String item, Optional<Review.Point> point) {
        if (point.isEmpty()) {
            return Optional.of(Say.EVIDENCE_MISSING.with(item));
        }
        return !point.get().met() || isTraced(point.get())
                ? Optional.empty()
                : Optional.of(Say.EVIDENCE_UNTRACED.with(item, point.get().source()));
    }

    private boolean isTraced(Review.Point point) {
        Store store = equipment.store();
        HandOver handOver = store.read(tx -> tx.tickets()
                        .lastHandOver(requireNonNull(reviewer.post()).ticket()))
                .orElseThrow();
        String quote = point.quote().strip();
        List<Effect> calls = store.read(tx -> tx.effects().from(new EffectId(reviewer.id(), 1))).stream()
                .filter(effect -> effect.hasStarted()
                        && effect.result() != null
                        && effect.target().strip().equals(point.source()))
                .toList();
        Optional<String> file = contentOf(point.source().replaceFirst("^\\./", ""), handOver);
        if (quote.isEmpty()) {
            // A picture or a recording cannot be quoted, only looked at.
            return file.filter(text -> text.indexOf(0) >= 0).isPresent()
                    && calls.stream().anyMatch(call -> call.state() == Effect.State.SUCCEEDED);
        }
        return file.filter(text -> holds(text, quote)).isPresent()
                || (point.source().equals(CHANGES) && namesChanges(point, handOver))
                || calls.stream().anyMatch(call -> shows(call, quote));
    }

    /** A few letters occur anywhere, so a short quote must be a whole line. */
    private static boolean holds(String text, String quote) {
        return quote.length() < SHORTEST_PART
                ? text.lines().anyMatch(line -> line.strip().equals(quote))
                : Quotes.occurs(quote, text);
    }

    /** That nothing changed can show that a rule was kept, but not that the goal was reached. */
    private static boolean namesChanges(Review.Point point, HandOver handOver) {
        String quote = point.quote().strip();
        return handOver.files().isEmpty()
                ? quote.equals(Orders.files(handOver, 1)) && !point.item().equalsIgnoreCase(Orders.GOAL)
                : handOver.files().stream().anyMatch(file -> quote.contains(file.path()))
                        && Quotes.occurs(quote, Orders.files(handOver, Integer.MAX_VALUE));
    }

    /** A command that holds the quote itself, such as an echo, shows nothing. */
    private boolean shows(Effect call, String quote) {
        return requireNonNull(call.action()).reach() != Action.Reach.NONE
                && !Quotes.occurs(quote, call.target())
                && equipment
                        .store()
                        .read(tx -> tx.transcripts().find(requireNonNull(call.result())))
                        .filter(entry -> holds(entry.message().text(), quote))
                        .isPresent();
    }

    private Optional<String> contentOf(String path, HandOver handOver) {
        Snapshots snapshots = equipment.store().snapshots();
        try {
            FileVersion version = handOver.files().stream()
                    .filter(file -> file.path().equals(path))
                    .map(FileChange::after)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseGet(() -> snapshots
                            .files(reviewer.workspace(), handOver.snapshot().id(), path::equals)
                            .get(path));
            if (version == null) {
                return Optional.empty();
            }
            try (InputStream content = snapshots.open(reviewer.workspace(), version)) {
                return Optional.of(new String(content.readNBytes(MOST_READ), UTF_8));
            }
        } catch (ProblemException | IOException notKept) {
            return Optional.empty();
        }
    }
}
