package dev.deskproof.core.ticket;

import dev.deskproof.core.json.Json;
import java.util.List;

/**
 * A reviewer's judgement of one hand-over.
 *
 * @param model the endpoint of the reviewer's model
 * @param independent whether that is another than the maker's; if not, the review cannot approve
 */
public record Review(String reviewer, String model, boolean independent, List<Point> points) {
    /**
     * What was found about one thing.
     *
     * @param item {@code goal}, {@code sample} or a requirement's id
     * @param source the file or command that the program traced the quote to
     */
    public record Point(String item, boolean met, String source, String quote, String note) {
        public Json toJson() {
            return Json.object("item", item, "met", met, "source", source, "quote", quote, "note", note);
        }

        public static Point from(Json json) {
            return new Point(
                    json.get("item").text().strip(),
                    json.get("met").isTrue(),
                    json.get("source").text().strip(),
                    json.get("quote").text(),
                    json.get("note").text());
        }
    }

    public Review {
        points = List.copyOf(points);
    }

    public List<Point> unmet() {
        return points.stream().filter(point -> !point.met()).toList();
    }

    public Json.Obj toJson() {
        return Json.object(
                "reviewer",
                reviewer,
                "model",
                model,
                "independent",
                independent,
                "points",
                points.stream().map(Point::toJson).toList());
    }

    public static Review from(Json json) {
        return new Review(
                json.get("reviewer").text(),
                json.get("model").text(),
                json.get("independent").isTrue(),
                json.get("points").each(Point::from));
    }
}
