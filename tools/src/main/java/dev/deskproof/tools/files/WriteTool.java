package dev.deskproof.tools.files;

import static java.util.Objects.requireNonNull;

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
import java.util.concurrent.atomic.AtomicReference;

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
        }
        return new Proposal(
                action.showing(Diffs.unified(file.name(), before, replacing(before, content))),
                () -> write(file, content));
    }

    private static ToolResult write(Location file, Content content) throws InterruptedException {
        var existed = new AtomicBoolean();
        var written = new AtomicReference<Content>();
        Rewrite.apply(file, before -> {
            existed.set(before.isPresent());
            written.set(replacing(before.orElse(Content.EMPTY), content));
            return requireNonNull(written.get());
        });
        Content result = requireNonNull(written.get());
        return ToolResult.of((existed.get() ? "Replaced " : "Created ") + file.name() + " (" + result.size()
                + " bytes)." + (result.equals(content) ? "" : " It keeps its CRLF line endings or byte order mark."));
    }

    private static Content replacing(Content before, Content after) {
        if (Masks.count(after) > Masks.count(before)) {
            throw Masks.refusal();
        }
        Encodings.refuseLostCharacters(before, after);
        return Encodings.dressedLike(before, after);
    }
}
