package dev.deskproof.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.image.ImageFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PushbackInputStream;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Shows the model a page of a text file, a picture, or a folder's entries. */
final class ReadTool implements Tool {
    private static final int LARGEST_IMAGE_MB = 32;

    @Override
    public String name() {
        return "read";
    }

    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(ReadTool.class, name(), json);
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        Location location = Location.of(arguments.get("path").text(), context.paths());
        var page = new Page(
                arguments.get("offset").longOr(1), arguments.get("limit").longOr(0), context.resultLimit());
        return new Proposal(location.reading(), () -> {
            try {
                return location.isFolder() ? list(location, page) : read(location, page);
            } catch (IOException e) {
                throw location.explain(e);
            }
        });
    }

    private static ToolResult list(Location location, Page page) throws IOException {
        var entries = new StringBuilder();
        try (Folder folder = location.openFolder()) {
            for (Path name : folder.names()) {
                boolean isFolder = folder.find(name)
                        .filter(BasicFileAttributes::isDirectory)
                        .isPresent();
                entries.append(name.toString().replace("\n", "\\n")).append(isFolder ? "/\n" : "\n");
            }
        }
        return ToolResult.of(
                entries.isEmpty()
                        ? "[The folder is empty.]"
                        : page.of(new ByteArrayInputStream(entries.toString().getBytes(UTF_8))));
    }

    private static ToolResult read(Location location, Page page) throws IOException {
        try (Folder folder = location.parent().openFolder();
                var file = new PushbackInputStream(folder.read(location.fileName()), Binary.HEAD)) {
            byte[] head = file.readNBytes(Binary.HEAD);
            file.unread(head);
            if (!Binary.begins(head)) {
                String text = head.length == 0 ? "[The file is empty.]" : page.of(file);
                return ToolResult.of(
                        text.indexOf(Encodings.UNREADABLE) < 0
                                ? text
                                : text + "\n[" + Encodings.UNREADABLE + " may be a byte that is not UTF-8.]");
            }
            long size = folder.attributes(location.fileName()).size();
            Optional<ImageFormat> format = ImageFormat.of(head);
            if (format.isEmpty()) {
                return ToolResult.of("[" + location.name() + " is binary or UTF-16 (" + size + " bytes), so it is not"
                        + " shown. Inspect or convert it with a command such as file, xxd or iconv.]");
            }
            if (size > LARGEST_IMAGE_MB << 20) {
                throw new ProblemException(
                        location.name() + " is an image of over " + LARGEST_IMAGE_MB + " MB.",
                        "Make a smaller copy and read that.");
            }
            return ToolResult.of(
                    "[Image " + location.name() + "]", Image.of(format.get().mediaType(), file.readNBytes((int) size)));
        }
    }
}
