package dev.deskproof.core.check;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;

/** A test of "done" that the program runs. Paths are relative to the workspace. The set grows between releases. */
public sealed interface Check {
    /** The file is there and is not empty. */
    record Exists(String path) implements Check {}

    /** The file holds this text. */
    record Contains(String path, String text) implements Check {}

    /** Some part of the file matches a regular expression. */
    record Matches(String path, String regex) implements Check {}

    /** The command line ends with status 0, in a fresh sandbox. */
    record Command(String line) implements Check {}

    /** The file has so many words. */
    record Words(String path, Range count) implements Check {}

    /** The file has so many lines. */
    record Lines(String path, Range count) implements Check {}

    /** The file is JSON that fits the JSON Schema in another file. */
    record FitsSchema(String path, String schemaPath) implements Check {}

    /** The audio or video lasts so many seconds, as ffprobe reads it. */
    record Lasts(String path, Range seconds) implements Check {}

    /** Every part is there: as a file, with the part in place of the path's {@code {}}, or else in that file or folder. */
    record Parts(String path, List<String> parts) implements Check {}

    /** A tool of the embedding program's succeeds with these arguments. */
    record ToolSucceeds(String tool, Json.Obj arguments) implements Check {}

    static Check exists(String path) {
        return new Exists(path);
    }

    static Check command(String line) {
        return new Command(line);
    }

    /**
     * A check as a person types it: its kind, then its values.
     *
     * @throws ProblemException saying how to write it, if it makes no sense
     */
    static Check of(String kind, List<String> values) {
        return kind.equals("command") ? command(values.getFirst()) : exists(values.getFirst());
    }

    /**
     * The reverse of {@link #toJson}.
     *
     * @throws ProblemException if it is no check
     */
    static Check from(Json json) {
        return json.get("kind").text().equals("command")
                ? command(json.get("command").text())
                : exists(json.get("path").text());
    }

    /** An object with {@code kind} and the values, as stored and as in a receipt. */
    default Json.Obj toJson() {
        return this instanceof Command(var line)
                ? Json.object("kind", "command", "command", line)
                : Json.object("kind", "exists", "path", ((Exists) this).path());
    }

    /** What it tests, in a few words: a command's line, or such as {@code report.md has 100 to 200 words}. */
    default String title() {
        return this instanceof Command(var line) ? line : toString();
    }

    /** One sentence on what passing it proves, and what not. */
    default String proves() {
        return "";
    }
}
