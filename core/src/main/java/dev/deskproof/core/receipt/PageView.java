package dev.deskproof.core.receipt;

import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A receipt's JSON with what its page needs besides: counts, amounts with units, and long lists split. */
final class PageView {
    private static final int FILES_IN_SIGHT = 12;
    private static final Set<String> SETTLED = Set.of("finished", "in-review", "approved", "blocked", "dropped");

    private PageView() {}

    static Json.Obj of(Receipt receipt) {
        Json.Obj json = receipt.json().with("verdict", Labels.of(receipt.verdict()));
        List<Json> files = json.get("files").each(PageView::file);
        int inSight = Math.min(files.size(), FILES_IN_SIGHT);
        List<Json> tickets = json.get("tickets").items();
        return part(json)
                .with("issued", json.get("issued").text().replaceFirst("T(\\d\\d:\\d\\d).*Z", " $1 UTC"))
                .with("tickets", tickets.stream().map(PageView::part).toList())
                .with("unfinished", !SETTLED.contains(json.get("state").text()))
                .with("dropped", Tally.words(count(tickets, "state", "dropped"), "ticket"))
                .with("files", files.subList(0, inSight))
                .with("more_files", files.subList(inSight, files.size()))
                .with("more_files_count", Tally.words(files.size() - inSight, "more file"))
                .with("file_count", number(files.size()))
                .with("pinned", Tally.words(json.get("pinned").fields().size(), "file"))
                .with(
                        "verifiable",
                        !receipt.hashes().isEmpty() || !receipt.checks().isEmpty())
                .with("cost", cost(json.get("cost")));
    }

    private static Json.Obj part(Json part) {
        return new Json.Obj(part.fields())
                .with("tally", new Tally(part).toJson())
                .with("checks", part.get("checks").each(PageView::check));
    }

    private static Json check(Json check) {
        return new Json.Obj(check.fields())
                .with("status", Tally.statusOf(check))
                .with("took", check.get("result").get("millis").orNull(millis -> time(millis.longOr(0))));
    }

    private static Json file(Json file) {
        return new Json.Obj(file.fields())
                .with("bytes", number(file.get("after").get("size").longOr(0)));
    }

    private static Json cost(Json cost) {
        return Json.object(
                "money", cost.get("usd").orNull(usd -> Measure.COST.format(scaled(usd, 1_000_000))),
                "time", time(scaled(cost.get("seconds"), 1_000)),
                "estimated", cost.get("estimated"),
                "calls", number(cost.get("calls").longOr(0)),
                "input", number(cost.get("input_tokens").longOr(0)),
                "cache_read", number(cost.get("cache_read_tokens").longOr(0)),
                "cache_write", number(cost.get("cache_write_tokens").longOr(0)),
                "output", number(cost.get("output_tokens").longOr(0)));
    }

    private static long count(List<Json> items, String field, String value) {
        return items.stream()
                .filter(item -> item.get(field).text().equals(value))
                .count();
    }

    private static long scaled(Json amount, int factor) {
        return amount instanceof Json.Num(var value) ? Math.round(value.doubleValue() * factor) : 0;
    }

    private static String time(long millis) {
        return millis < 1_000 ? millis + " ms" : Measure.TIME.format(millis);
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
