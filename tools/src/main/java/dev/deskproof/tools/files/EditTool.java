package dev.deskproof.tools.files;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Replaces a passage of a file and keeps every other byte. */
final class EditTool implements Tool {
    @Override
    public String name() {
        return "edit";
    }

    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(EditTool.class, name(), json);
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        Location file = Location.of(arguments.get("path").text(), context.paths());
        var edit = new Edit(
                Content.of(arguments.get("old_string").text()),
                Content.of(arguments.get("new_string").text()),
                arguments.get("replace_all").isTrue());
        return new Proposal(describe(file, edit), () -> carryOut(file, edit));
    }

    private static Action describe(Location file, Edit edit) {
        Action action = file.writing();
        if (file.isHidden()) {
            // A miss quotes the file, so leave to write is not enough.
            Action reading = action.needs().isEmpty()
                    ? action
                    : action.needing(file.grant(Grant.Kind.WRITE), file.grant(Grant.Kind.READ));
            return reading.showing(Diffs.unified(file.name(), edit.old(), edit.replacement()));
        }
        Content before = editable(file, Rewrite.current(file), edit);
        return action.showing(
                Diffs.unified(file.name(), before, edit.applyTo(before).content()));
    }

    /** Works the edit out again, on what the file holds by now. */
    private static ToolResult carryOut(Location file, Edit edit) throws InterruptedException {
        if (file.isHidden() && !file.parent().isFolder()) {
            throw missing(file);
        }
        var outcome = new AtomicReference<Edit.Outcome>();
        Rewrite.apply(file, before -> {
            Edit.Outcome edited = edit.applyTo(editable(file, before, edit));
            outcome.set(edited);
            return edited.content();
        });
        return ToolResult.of(
                "Edited " + file.name() + requireNonNull(outcome.get()).where() + ".");
    }

    private static Content editable(Location file, Optional<Content> found, Edit edit) {
        Content content = found.orElseThrow(() -> missing(file));
        if (content.size() > Content.LIMIT) {
            throw new ProblemException(
                    file.name() + " is over " + Content.LIMIT_MB + " MB, the most that edit takes.",
                    "Change it with a command such as sed.");
        }
        Encodings.refuseMixing(content, edit.replacement());
        return content;
    }

    private static ProblemException missing(Location file) {
        return file.explain(new NoSuchFileException(file.name()));
    }
}
