package dev.deskproof.core.plan;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.util.List;

/** What the bot means to do. At most one item is in progress, and a run does not finish while any is open. */
public record Plan(List<Item> items) {
    public static final Plan EMPTY = new Plan(List.of());

    /** One step. */
    public record Item(String text, Status status) {}

    /** How far a step has got. */
    public enum Status {
        TODO,
        DOING,
        DONE,
        DROPPED
    }

    public Plan {
        items = List.copyOf(items);
        if (items.stream().filter(item -> item.status() == Status.DOING).count() > 1) {
            throw new ProblemException("More than one item is marked doing.", "Mark only the one you work on now.");
        }
    }

    /** The items that are neither done nor dropped. */
    public List<Item> open() {
        return items.stream()
                .filter(item -> item.status() == Status.TODO || item.status() == Status.DOING)
                .toList();
    }

    /** Reads a list of objects with {@code text} and {@code status}. */
    public static Plan from(Json items) {
        return new Plan(items.items().stream()
                .map(item -> new Item(
                        item.get("text").text(),
                        Labels.parse(Status.class, item.get("status").text())))
                .toList());
    }

    /** The reverse of {@link #from}. */
    public Json toJson() {
        return Json.of(items.stream()
                .map(item -> Json.object("text", item.text(), "status", Labels.of(item.status())))
                .toList());
    }
}
