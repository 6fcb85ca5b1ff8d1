package dev.deskproof.core.receipt;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a receipt must own up to not having checked. */
record Gaps(List<Part> parts, List<Requirement> requirements, List<NetChange> changes, List<Omission> omissions) {
    private static final int MOST_NAMED = 10;

    boolean isReviewed(Requirement entry) {
        return review().stream()
                .flatMap(review -> review.points().stream())
                .anyMatch(point -> point.met() && point.item().equals(entry.id().toString()));
    }

    List<String> sentences() {
        var gaps = new ArrayList<String>();
        Optional<Ticket> ticket = parts.stream().findFirst().map(Part::ticket);
        List<Criterion> criteria = ticket.map(Ticket::criteria).orElse(List.of());
        gaps.add(
                ticket.filter(Ticket::hasUsersCheck).isPresent()
                        ? "Anything that the checks do not test, and what the answer says."
                        : "The user gave no check, so nothing of theirs has tested this work or what the answer says.");
        name(
                gaps,
                "No review gave evidence for these requirements, though a check may cover them: ",
                requirements.stream()
                        .filter(entry -> !isReviewed(entry))
                        .map(Requirement::id)
                        .toList());
        name(
                gaps,
                "These checks did not run on the final files: ",
                titles(
                        criteria,
                        criterion -> handOver()
                                .flatMap(last -> last.resultOf(criterion.check(), CheckResult.Occasion.HAND_OVER))
                                .filter(result -> result.status() != CheckResult.Status.ERROR)
                                .isEmpty()));
        name(
                gaps,
                "These checks passed before the work too, so they show only that it broke nothing they test: ",
                titles(criteria, Criterion::isNoRegression));
        name(
                gaps,
                "These checks did not run before the work, so they may have passed already: ",
                titles(
                        criteria,
                        criterion -> criterion.byUser()
                                && (criterion.before() == null || criterion.before() == CheckResult.Status.ERROR)));
        review().filter(review -> !review.independent())
                .ifPresent(review -> gaps.add("The review was by the maker's own model."));
        name(
                gaps,
                "These tickets had no check of the user's, and no approval of their own: ",
                parts.stream()
                        .skip(1)
                        .map(Part::ticket)
                        .filter(piece -> piece.verdict() == Verdict.UNVERIFIED && piece.state() != TicketState.DROPPED)
                        .map(piece -> piece.id().number())
                        .toList());
        name(
                gaps,
                "These files changed while the checks ran, so their hashes are not vouched for: ",
                handOver().map(last -> last.findings().unsteady()).orElse(List.of()));
        name(
                gaps,
                "The changes to these files have since been undone: ",
                changes.stream()
                        .filter(net -> net.isUndone() && !net.change().generated())
                        .map(NetChange::path)
                        .toList());
        Map<String, FileChange> own = changes.stream().collect(Collectors.toMap(NetChange::path, NetChange::change));
        name(
                gaps,
                "These files were last changed by someone else, or by an earlier run: ",
                handOver().map(HandOver::files).orElse(List.of()).stream()
                        .filter(file -> !own.containsKey(file.path())
                                || !Objects.equals(
                                        requireNonNull(own.get(file.path())).after(), file.after()))
                        .map(FileChange::path)
                        .toList());
        name(gaps, "Changes here could not be seen or undone: ", omissions);
        return gaps;
    }

    private Optional<HandOver> handOver() {
        return parts.stream().findFirst().flatMap(Part::handOver);
    }

    private Optional<Review> review() {
        return handOver().flatMap(HandOver::review);
    }

    private static List<String> titles(List<Criterion> criteria, Predicate<Criterion> wanted) {
        return criteria.stream()
                .filter(wanted)
                .map(criterion -> criterion.check().title())
                .toList();
    }

    private static void name(List<String> gaps, String opening, List<?> items) {
        if (!items.isEmpty()) {
            gaps.add(opening + Texts.first(items, MOST_NAMED));
        }
    }
}
