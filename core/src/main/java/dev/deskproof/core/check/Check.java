package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;

/**
 * A test of "done" that the program runs. Paths are relative to the workspace, and are kept in their shortest form with
 * forward slashes. Making a check that makes no sense throws {@link ProblemException}. The set grows between releases.
 */
public sealed interface Check {
    /** The file is there and is not empty. */
    record Exists(String path) implements Check {
        public Exists {
            path = Values.file(path);
        }
    }

    /** The file holds this text. */
    record Contains(String path, String text) implements Check {
        public Contains {
            path = Values.file(path);
            text = Values.text(text, "text to look for");
        }
    }

    /** Some part of the file matches a regular expression. */
    record Matches(String path, String regex) implements Check {
        public Matches {
            path = Values.file(path);
            regex = Values.regex(regex);
        }
    }

    /** The command line ends with status 0, in a fresh sandbox. */
    record Command(String line) implements Check {
        public Command {
            line = Values.text(line, "command");
        }
    }

    /** The file has so many words. */
    record Words(String path, Range count) implements Check {
        public Words {
            path = Values.file(path);
            count = Values.whole(count);
        }
    }

    /** The file has so many lines. */
    record Lines(String path, Range count) implements Check {
        public Lines {
            path = Values.file(path);
            count = Values.whole(count);
        }
    }

    /** The file is JSON that fits the JSON Schema in another file. */
    record FitsSchema(String path, String schemaPath) implements Check {
        public FitsSchema {
            path = Values.file(path);
            schemaPath = Values.file(schemaPath);
        }
    }

    /**
     * The audio or video lasts so many seconds, as ffprobe reads it. Encoders pad, so one exact duration is widened by 1%
     * or half a second each way, whichever is more.
     */
    record Lasts(String path, Range seconds) implements Check {
        public Lasts {
            path = Values.file(path);
            seconds = Values.tolerant(seconds);
        }
    }

    /** Every part is there: as a file, with the part in place of the path's {@code {}}, or else in that file or folder. */
    record Parts(String path, List<String> parts) implements Check {
        static final String SLOT = "{}";

        public Parts {
            path = Values.fileOrFolder(path);
            parts = Values.parts(path, parts);
        }

        /** Whether each part is a file of its own. */
        public boolean areFiles() {
            return path.contains(SLOT);
        }

        /** Where a part must be. */
        public String pathOf(String part) {
            return Values.fileOrFolder(path.replace(SLOT, part));
        }
    }

    /** A tool of the embedding program's succeeds with these arguments. */
    record ToolSucceeds(String tool, Json.Obj arguments) implements Check {
        public ToolSucceeds {
            tool = Values.text(tool, "tool's name");
            requireNonNull(arguments, "arguments");
        }
    }

    static Check exists(String path) {
        return new Exists(path);
    }

    static Check contains(String path, String text) {
        return new Contains(path, text);
    }

    static Check matches(String path, String regex) {
        return new Matches(path, regex);
    }

    static Check command(String line) {
        return new Command(line);
    }

    static Check words(String path, Range count) {
        return new Words(path, count);
    }

    static Check lines(String path, Range count) {
        return new Lines(path, count);
    }

    static Check schema(String path, String schemaPath) {
        return new FitsSchema(path, schemaPath);
    }

    static Check duration(String path, Range seconds) {
        return new Lasts(path, seconds);
    }

    static Check parts(String path, List<String> parts) {
        return new Parts(path, parts);
    }

    static Check tool(String tool, Json.Obj arguments) {
        return new ToolSucceeds(tool, arguments);
    }

    /**
     * A check as a person types it: its kind, then its values.
     *
     * @throws ProblemException saying how to write it, if it makes no sense
     */
    static Check of(String kind, List<String> values) {
        return Kind.named(kind).typed(values);
    }

    /**
     * The reverse of {@link #toJson}. A field that the kind does not have is refused, since it may be a misspelt bound.
     *
     * @throws ProblemException if it is no check
     */
    static Check from(Json json) {
        return CheckJson.read(json);
    }

    /** An object with {@code kind} and the values, as stored and as in a receipt. */
    default Json.Obj toJson() {
        return CheckJson.write(this);
    }

    /** What it tests, in a few words: a command's line, or such as {@code report.md has 100 to 200 words}. */
    default String title() {
        return Wording.title(this);
    }

    /** Like {@link #title}, with nothing shortened. */
    default String inFull() {
        return Wording.inFull(this);
    }

    /** One sentence on what passing it proves, and what not. */
    default String proves() {
        return Wording.of(Kind.of(this), "proves");
    }
}
