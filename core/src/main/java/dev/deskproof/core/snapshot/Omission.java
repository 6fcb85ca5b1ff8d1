package dev.deskproof.core.snapshot;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;

/**
 * A file or folder whose content a snapshot does not keep, so that changes to it cannot be undone. Files that were covered before their folder became an omission stay covered.
 *
 * @param path relative to the workspace; a folder's ends in a slash, and the workspace's own is {@code ./}
 */
public record Omission(String path, Reason reason) {
    /** Why it is left out. */
    public enum Reason {
        /** A repository's own folder, such as {@code .git}: commits, branches and the index. */
        REPOSITORY,
        /** An ignored folder with much in it, such as downloaded packages. */
        LARGE_AND_IGNORED,
        /** A file of too many bytes, or a folder with too many entries or nested too deep. */
        TOO_LARGE,
        OVER_QUOTA,
        UNREADABLE
    }

    public Json toJson() {
        return Json.object("path", path, "reason", Labels.of(reason));
    }

    public static Omission from(Json json) {
        return new Omission(
                json.get("path").text(),
                Labels.parse(Reason.class, json.get("reason").text()));
    }

    @Override
    public String toString() {
        return path + " (" + Labels.of(reason).replace('-', ' ') + ")";
    }
}
