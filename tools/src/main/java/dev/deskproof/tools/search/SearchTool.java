package dev.deskproof.tools.search;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.files.Location;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;

/** A tool that takes a search through the files under a path. */
record SearchTool(String name, Function<Json, Search> searches) implements Tool {
    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(SearchTool.class, name, json);
    }

    @Override
    public Optional<String> group() {
        return Optional.of("search");
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        Location root = Location.of(arguments.get("path").text(), context.paths());
        Search search = searches.apply(arguments);
        Action reading = root.reading();
        return new Proposal(reading.on(arguments.get("pattern").text() + " in " + reading.target()), () -> {
            var report = new Report(context.resultLimit());
            try {
                new Walk(root, search, report)
                        .run(arguments.get("include_ignored").isTrue());
            } catch (IOException e) {
                throw root.explain(e);
            }
            return ToolResult.of(report.text());
        });
    }
}
