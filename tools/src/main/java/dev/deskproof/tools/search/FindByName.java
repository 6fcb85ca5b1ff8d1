package dev.deskproof.tools.search;

import dev.deskproof.core.json.Json;

/** Lists the files whose path matches a glob. */
final class FindByName implements Search {
    private final Glob glob;

    FindByName(Json arguments) {
        glob = new Glob(arguments.get("pattern").text());
    }

    @Override
    public boolean wants(String path) {
        return glob.matches(path);
    }

    @Override
    public void visit(Walk.Entry file, Report report) {
        report.match(file.label());
    }
}
