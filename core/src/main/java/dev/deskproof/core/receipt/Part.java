package dev.deskproof.core.receipt;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A ticket as a receipt shows it, with its hand-over unless a newer one is awaited. */
record Part(Ticket ticket, Optional<HandOver> handOver) {
    Json toJson() {
        return Json.object(
                "number",
                ticket.id().number(),
                "title",
                ticket.brief().title(),
                "sample",
                ticket.brief().sample(),
                "state",
                Labels.of(ticket.state()),
                "verdict",
                Labels.of(ticket.verdict()),
                "decided_by",
                ticket.course().by(),
                "checks",
                checks(),
                "review",
                review());
    }

    @Nullable
    Json review() {
        return handOver.flatMap(HandOver::review)
                .map(review -> review.toJson().with("model", Model.nameIn(review.model())))
                .orElse(null);
    }

    List<Json> checks() {
        return ticket.criteria().stream()
                .<Json>map(criterion -> criterion
                        .toJson()
                        .with("title", criterion.check().title())
                        .with("proves", criterion.check().proves())
                        .with("no_regression", criterion.isNoRegression())
                        .with("result", result(criterion, CheckResult.Occasion.HAND_OVER))
                        .with("with_originals", result(criterion, CheckResult.Occasion.WITH_ORIGINALS)))
                .toList();
    }

    private @Nullable Json result(Criterion criterion, CheckResult.Occasion occasion) {
        return handOver.flatMap(last -> last.resultOf(criterion.check(), occasion))
                .map(result ->
                        result.toJson().with("check", null).with("title", null).with("occasion", null))
                .orElse(null);
    }
}
