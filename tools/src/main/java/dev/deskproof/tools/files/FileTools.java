package dev.deskproof.tools.files;

import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import java.util.List;

/** The {@code read}, {@code write} and {@code edit} tools, which every request declares. */
public final class FileTools implements Toolkit {
    @Override
    public List<Tool> tools() {
        return List.of(new ReadTool(), new WriteTool(), new EditTool());
    }
}
