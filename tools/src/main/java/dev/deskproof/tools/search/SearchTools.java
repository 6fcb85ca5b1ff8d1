package dev.deskproof.tools.search;

import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import java.util.List;

/** The {@code grep} and {@code glob} tools, which a model finds with {@code tool_search}. */
public final class SearchTools implements Toolkit {
    @Override
    public List<Tool> tools() {
        return List.of(new SearchTool("grep", Grep::new), new SearchTool("glob", FindByName::new));
    }
}
