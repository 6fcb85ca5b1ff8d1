package dev.deskproof.persistence.folders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.conversation.ConversationId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @Test
    void aSweepDeletesOnlyWhatLayUnusedAndFollowsNoLink(@TempDir Path root) throws IOException {
        Path precious = Files.writeString(
                Files.createDirectory(root.resolve("elsewhere")).resolve("file"), "kept");
        Path folder = Files.createDirectory(root.resolve("scratch"));
        for (String name : List.of("unused", "reopened")) {
            Files.createSymbolicLink(Files.createDirectory(folder.resolve(name)).resolve("link"), precious.getParent());
            Files.setLastModifiedTime(folder.resolve(name), FileTime.fromMillis(0));
        }
        var scratch = new Scratch(folder);
        scratch.of(new ConversationId("reopened"));

        scratch.sweep();

        assertThat(folder.resolve("unused")).doesNotExist();
        assertThat(folder.resolve("reopened/link/file")).hasContent("kept");
    }
}
