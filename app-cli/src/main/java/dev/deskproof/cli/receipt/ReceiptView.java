package dev.deskproof.cli.receipt;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Sheet;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.CheckView;
import dev.deskproof.cli.view.FilesView;
import dev.deskproof.cli.view.TicketView;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.TicketState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A receipt on one screen. */
public final class ReceiptView {
    private static final int MOST_FILES = 20;
    private static final int SHORT_HASH = 12;
    private static final int OUTPUT_LINES = 4;
    private static final int LONGEST_REQUEST = 300;

    private ReceiptView() {}

    public static List<Line> of(Receipt receipt, int width) {
        Json json = receipt.json();
        String by = json.get("decided_by").text();
        long rounds = json.get("hand_overs").longOr(0);
        var sheet = new Sheet(Line.EMPTY, width);
        return sheet.add(
                        "Receipt",
                        List.of(TicketView.verdict(receipt.verdict())
                                .plus(
                                        by.isEmpty()
                                                ? ""
                                                : (json.get("state").text().equals("dropped")
                                                                ? ", dropped by "
                                                                : " by ")
                                                        + by)
                                .plus(
                                        Tone.DIM,
                                        (rounds > 1 ? " · " + rounds + " hand-overs" : "") + " · run "
                                                + json.get("run").text())))
                .add("Needs you", json.get("needs_user").text())
                .add(
                        "Asked",
                        json.get("asked").each(words -> Line.of(words.text()).cutTo(LONGEST_REQUEST)))
                .add(
                        "Required",
                        json.get("requirements")
                                .each(entry -> Line.of("“" + entry.get("quote").text() + "”")))
                .add(
                        "Checks",
                        json.get("checks").items().stream()
                                .flatMap(check -> check(check, sheet.room()).stream())
                                .toList())
                .add("Review", json.get("review").isNull() ? List.of() : CheckView.of(Review.from(json.get("review"))))
                .add("Tickets", json.get("tickets").each(ReceiptView::ticket))
                .add("Files", files(receipt.files(), sheet.room()))
                .add("Not checked", receipt.notChecked().stream().map(Line::of).toList())
                .add("Cost", cost(json.get("cost")) + " · " + json.get("model").text())
                .lines();
    }

    private static List<Line> check(Json check, int room) {
        Line title = Line.of(check.get("title").text());
        Json result = check.get("result");
        if (result.isNull()) {
            return List.of(Line.of(Tone.DIM, "· ").plus(title).plus(Tone.DIM, " · not run"));
        }
        boolean withOriginals = !check.get("with_originals").isNull();
        Json decisive = withOriginals ? check.get("with_originals") : result;
        CheckResult.Status status =
                Labels.parse(CheckResult.Status.class, decisive.get("status").text());
        String note = " · " + CheckView.ended(status)
                + (withOriginals ? " with the original tests" : "")
                + (check.get("no_regression").isTrue() ? " · no regression" : "")
                + (check.get("by").text().equals(Brief.BOT) ? " · the bot's own" : "");
        return Stream.concat(
                        Stream.of(CheckView.mark(status).plus(title).plus(Tone.DIM, note)),
                        CheckView.output(decisive.get("output").text(), OUTPUT_LINES).stream()
                                .map(line -> line.cutTo(room)))
                .toList();
    }

    private static Line ticket(Json ticket) {
        boolean approved = ticket.get("state").text().equals(Labels.of(TicketState.APPROVED));
        return Line.of("#" + ticket.get("number").longOr(0) + " "
                        + ticket.get("title").text())
                .plus(
                        Tone.DIM,
                        " · " + ticket.get(approved ? "verdict" : "state").text());
    }

    private static List<Line> files(List<FileChange> files, int room) {
        List<Line> names = FilesView.first(files, MOST_FILES);
        var rows = new ArrayList<List<Line>>();
        for (int i = 0; i < names.size(); i++) {
            FileVersion after = i < MOST_FILES || names.size() == files.size()
                    ? files.get(i).after()
                    : null;
            rows.add(
                    after == null || after.sha256().isEmpty()
                            ? List.of(names.get(i))
                            : List.of(
                                    names.get(i),
                                    Line.of(Tone.DIM, "sha256 " + after.sha256().substring(0, SHORT_HASH))));
        }
        return Columns.of(rows, room);
    }

    private static String cost(Json cost) {
        String tokens = (cost.get("estimated").isTrue() ? "about " : "")
                + Amounts.tokens(cost.get("input_tokens").longOr(0)
                        + cost.get("output_tokens").longOr(0));
        return Texts.count(cost.get("calls").longOr(0), "call") + " · " + tokens
                + (cost.get("usd") instanceof Json.Num(var usd)
                        ? " · " + Measure.COST.format(usd.movePointRight(6).longValue())
                        : "");
    }
}
