package dev.deskproof.tools.files;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import java.util.concurrent.atomic.AtomicBoolean;

/** Creates a file, or replaces all of it. */
final class WriteTool implements Tool {
    @Override
    public String name() {
        return "write";
    }

    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(WriteTool.class, name(), json);
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        String path = arguments.get("path").text();
        if (path.isBlank() || path.endsWith("/")) {
            throw new ProblemException("\"" + path + "\" does not name a file.", "End the path with the file's name.");
        }
        Location file = Location.of(path, context.paths());
        Content content = Content.of(arguments.get("content").text());
        Action action = file.writing();
        Content before = Content.EMPTY;
        if (file.isHidden()) {
            action = action.because(action.why() + " Any file that is there will be replaced.");
        } else {
            before = Rewrite.current(file).orElse(Content.EMPTY);
            refuseNewMasks(before, content);
        }
        return new Proposal(action.showing(Diffs.unified(file.name(), before, content)), () -> write(file, content));
    }

    private static ToolResult write(Location file, Content content) throws InterruptedException {
        var existed = new AtomicBoolean();
        Rewrite.apply(file, before -> {
            existed.set(before.isPresent());
            refuseNewMasks(before.orElse(Content.EMPTY), content);
            return content;
        });
        return ToolResult.of(
                (existed.get() ? "Replaced " : "Created ") + file.name() + " (" + content.size() + " bytes).");
    }

    private static void refuseNewMasks(Content before, Content after) {
        if (Masks.count(after) > Masks.count(before)) {
            throw Masks.refusal();
        }
    }
}
