package dev.deskproof.core.artifact;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.text.Labels;
import java.time.Instant;

/**
 * A file that a run made, changed or deleted.
 *
 * @param detail the call that wrote it, the run that it is shared with, or who undid it; may be empty
 */
public record Artifact(RunId run, Instant at, FileChange change, Origin origin, String detail) {
    /** How the change came about. */
    public enum Origin {
        /** A call of the run's named this file. */
        TOOL,
        /** It changed while the run's commands worked: by one of them, or by the user at the same time. */
        COMMAND,
        /** Another run, or someone between two stretches of this one, may have changed it too. */
        SHARED,
        /** A command moved it here from a place that snapshots do not cover, so it may be the only copy. */
        MOVED_IN,
        /** The run's change was undone. */
        UNDO,
        /** The undoing was taken back. */
        REDO
    }

    public String path() {
        return change.path();
    }

    public Artifact with(Origin other) {
        return new Artifact(run, at, change, other, "");
    }

    public Json.Obj toJson() {
        return change.toJson()
                .with("run", run.value())
                .with("at", at.toString())
                .with("origin", Labels.of(origin))
                .with("detail", detail);
    }

    public static Artifact from(Json json) {
        return new Artifact(
                new RunId(json.get("run").text()),
                Instant.parse(json.get("at").text()),
                FileChange.from(json),
                Labels.parse(Origin.class, json.get("origin").text()),
                json.get("detail").text());
    }
}
