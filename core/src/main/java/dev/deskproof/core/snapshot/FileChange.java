package dev.deskproof.core.snapshot;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;
import org.jspecify.annotations.Nullable;

/**
 * One file at two moments. A {@code null} version means that there was no such file.
 *
 * @param path relative to the workspace, with forward slashes
 * @param generated whether it is ignored by git or lies in a usual folder for build output and caches, and git does not track it. A run can write ignore rules, so it can give this flag to a file that it adds
 */
public record FileChange(
        String path, @Nullable FileVersion before, @Nullable FileVersion after, boolean generated) {
    /** What happened to the file. */
    public enum Kind {
        ADDED,
        CHANGED,
        DELETED
    }

    public Kind kind() {
        return before == null ? Kind.ADDED : after == null ? Kind.DELETED : Kind.CHANGED;
    }

    public FileChange reversed() {
        return new FileChange(path, after, before, generated);
    }

    public Json.Obj toJson() {
        return Json.object(
                "path", path,
                "change", Labels.of(kind()),
                "before", before == null ? null : before.toJson(),
                "after", after == null ? null : after.toJson(),
                "generated", generated ? true : null);
    }

    public static FileChange from(Json json) {
        return new FileChange(
                json.get("path").text(),
                FileVersion.from(json.get("before")),
                FileVersion.from(json.get("after")),
                json.get("generated").isTrue());
    }
}
