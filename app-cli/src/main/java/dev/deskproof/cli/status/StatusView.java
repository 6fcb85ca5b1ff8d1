package dev.deskproof.cli.status;

import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.CheckView;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.cli.view.NextStep;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.cli.view.RequirementView;
import dev.deskproof.cli.view.TicketView;
import dev.deskproof.core.Status;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What waits on the user, then who is on what. */
record StatusView(Shell shell, Status status) {
    private static final Line INDENT = Line.of("  ");
    private static final int MOST = 10;

    List<Line> lines(boolean all) {
        int most = all ? Integer.MAX_VALUE : MOST;
        var lines = new ArrayList<Line>();
        section(
                lines,
                "Needs you",
                status.work().stream().filter(Status.Work::needsUser).toList(),
                this::work,
                most);
        section(lines, "To confirm", status.toConfirm(), this::proposal, most);
        section(
                lines,
                "At work",
                status.work().stream().filter(work -> !work.needsUser()).toList(),
                this::work,
                most);
        return lines.isEmpty()
                ? List.of(Line.of(Tone.DIM, "Nothing is at work, and nothing waits for you."))
                : lines.subList(1, lines.size());
    }

    private static <T> void section(
            List<Line> lines, String heading, List<T> items, Function<T, List<Line>> view, int most) {
        if (!items.isEmpty()) {
            lines.addAll(List.of(Line.EMPTY, Line.of(Tone.HEADING, heading)));
        }
        items.stream().limit(most).map(view).forEach(lines::addAll);
        if (items.size() > most) {
            lines.add(Line.of(Tone.DIM, "… " + (items.size() - most) + " more; --all shows them"));
        }
    }

    private List<Line> proposal(Requirement entry) {
        var lines = new ArrayList<>(
                RequirementView.quote(entry).after(Line.of(Tone.ACCENT, entry.id() + " "), INDENT, width()));
        lines.addAll(NextStep.lines(
                List.of(new NextStep("ledger confirm " + entry.id(), "keep it in force; retire declines it")),
                shell,
                width()));
        return lines;
    }

    private List<Line> work(Status.Work work) {
        RunRecord lead = work.lead();
        List<Ticket> blocked = work.board().map(Board::tickets).orElse(List.of()).stream()
                .filter(ticket -> ticket.block().isPresent())
                .toList();
        List<Approval> asked = status.approvals().stream()
                .filter(approval -> Stream.concat(Stream.of(lead), work.helpers().stream())
                        .anyMatch(run -> run.id().equals(approval.run())))
                .toList();
        var lines = new ArrayList<Line>();
        lines.add(Line.of(Tone.STRONG, Brief.forGoal(lead.assignment().task()).title())
                .cutTo(width()));
        lines.add(INDENT.plus(facts(work)).cutTo(width()));
        reasons(lead, blocked).forEach(line -> lines.addAll(line.after(INDENT, INDENT, width())));
        details(work, asked).forEach(line -> lines.add(INDENT.plus(line).cutTo(width())));
        var steps = new ArrayList<NextStep>();
        asked.forEach(approval -> steps.addAll(NextStep.deciding(approval)));
        if (work.cutOff() || lead.state().isHalted() || !blocked.isEmpty()) {
            steps.addAll(NextStep.carryingOn(shell.desk(), lead, blocked));
        }
        lines.addAll(NextStep.lines(steps, shell, width()));
        return lines;
    }

    private Line facts(Status.Work work) {
        RunRecord lead = work.lead();
        int planned = lead.plan().items().size();
        String facts = Stream.of(
                        work.board().map(TicketView::progress).orElse(""),
                        planned == 0
                                ? ""
                                : "plan " + (planned - lead.plan().open().size()) + "/" + planned,
                        Amounts.cost(work.spent()),
                        "run " + lead.id(),
                        lead.workspace().equals(shell.folder()) ? "" : "in " + lead.workspace())
                .filter(fact -> !fact.isEmpty())
                .collect(joining(" · ", " · ", ""));
        return (work.cutOff() ? Line.of(Tone.WARNING, "cut off") : OutcomeView.state(lead.state()))
                .plus(Tone.DIM, facts);
    }

    private static List<Line> reasons(RunRecord lead, List<Ticket> blocked) {
        return blocked.isEmpty()
                ? Optional.ofNullable(lead.standing().reason()).stream()
                        .map(reason -> Line.of(reason.cause()))
                        .toList()
                : blocked.stream()
                        .map(ticket -> Line.of(number(ticket.id().number())
                                + ticket.block().orElseThrow().problem().cause()))
                        .toList();
    }

    private static List<Line> details(Status.Work work, List<Approval> asked) {
        var lines = new ArrayList<Line>();
        work.helpers().stream()
                .filter(helper -> helper.standing().goesOnByItself())
                .forEach(helper -> lines.add(Line.of(Tone.ACCENT, "▸ " + EventView.name(helper) + " ")
                        .plus(helper.assignment().task())));
        work.failing()
                .forEach((ticket, results) -> results.forEach(result -> lines.add(CheckView.mark(result.status())
                        .plus(number(ticket) + result.check().title())
                        .plus(
                                Tone.DIM,
                                " · " + CheckView.ended(result) + ": "
                                        + result.output().strip()))));
        asked.forEach(approval -> lines.add(Line.of(Tone.WARNING, "? ")
                .plus(Tone.STRONG, approval.tool())
                .plus(" " + Controls.reveal(approval.action().target()))));
        return lines;
    }

    private static String number(int ticket) {
        return ticket == 0 ? "" : "#" + ticket + " ";
    }

    private int width() {
        return shell.out().width();
    }
}
