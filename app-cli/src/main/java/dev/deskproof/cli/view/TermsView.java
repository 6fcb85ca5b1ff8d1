package dev.deskproof.cli.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Sheet;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Terms;
import dev.deskproof.core.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The one summary before unattended work: what it is held to, and what it may use. */
final class TermsView {
    private TermsView() {}

    static List<Line> of(Terms terms, JobRecord job, int width) {
        Line bar = Line.of(Tone.ACCENT, "┃ ");
        Ticket ticket = terms.ticket();
        var lines = new ArrayList<Line>();
        lines.add(bar.plus(Tone.STRONG, "Job " + ticket.id().job()));
        lines.addAll(new Sheet(bar, width)
                .add("Done when", doneWhen(ticket, job))
                .add("Protected", String.join(", ", job.protectedGlobs()))
                .add(
                        "Required",
                        terms.requirements().stream()
                                .map(quote -> Line.of("“" + quote + "”"))
                                .toList())
                .add("Reviewed by", requireNonNullElse(ticket.brief().reviewer(), ""))
                .add(
                        "May use",
                        Stream.concat(Stream.of("mode " + Labels.of(terms.mode())), terms.grants().stream())
                                .collect(joining(", ")))
                .add("Budget", terms.budget().toString())
                .add("No undo for", FilesView.notCovered(terms.notCovered()))
                .lines());
        return lines;
    }

    private static List<Line> doneWhen(Ticket ticket, JobRecord job) {
        if (!ticket.criteria().isEmpty()) {
            return ticket.criteria().stream().map(TermsView::criterion).toList();
        }
        return List.of(
                job.untilApproved() || ticket.brief().reviewer() != null
                        ? Line.of("a review finds nothing wrong")
                        : Line.of("the bot says so").plus(Tone.DIM, " · no check of yours applies"));
    }

    private static Line criterion(Criterion criterion) {
        String stood = switch (criterion.before()) {
            case null -> "";
            case PASSED -> " · passes already, so it shows only that nothing broke";
            case FAILED -> " · fails now";
            case ERROR -> " · cannot run now";
        };
        return Line.of(criterion.check().title()).plus(Tone.DIM, stood);
    }
}
