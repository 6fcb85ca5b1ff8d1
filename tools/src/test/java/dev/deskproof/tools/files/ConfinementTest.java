package dev.deskproof.tools.files;

import static dev.deskproof.tools.files.Desk.EDIT;
import static dev.deskproof.tools.files.Desk.READ;
import static dev.deskproof.tools.files.Desk.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Action.Reach;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfinementTest {
    @AutoClose
    final Desk desk = new Desk();

    private Proposal propose(Tool tool, Object path) throws IOException {
        return desk.propose(tool, "path", path.toString(), "content", "new", "old_string", "old", "new_string", "new");
    }

    @Test
    void theWorkspaceIsSafeToReadAndContainedToChange() throws Exception {
        Path file = desk.file("src/a.txt", "old\n");

        assertThat(propose(READ, file).action()).isEqualTo(Action.reading("src/a.txt"));
        assertThat(propose(EDIT, file).action())
                .isEqualTo(Action.of("src/a.txt", Risk.CONTAINED, Reach.WORKSPACE)
                        .needing(new Grant(Grant.Kind.WRITE, file.toString()))
                        .showing("--- src/a.txt\n+++ src/a.txt\n@@ -1,1 +1,1 @@\n-old\n+new\n"));
    }

    @Test
    void aLinkIsJudgedByWhereItLeadsEvenIfNothingIsThere() throws Exception {
        Path target = desk.home.resolve("new/notes.txt");
        desk.link("notes", target);

        Action reading = propose(READ, "notes").action();
        Proposal writing = propose(WRITE, "notes");

        assertThat(reading.risk()).isEqualTo(Risk.APPROVE);
        assertThat(reading.needs()).containsExactly(new Grant(Grant.Kind.READ, target.toString()));
        assertThat(writing.action().risk()).isEqualTo(Risk.APPROVE);
        assertThat(writing.action().reach()).isEqualTo(Reach.OUTSIDE);
        writing.work().call();
        assertThat(desk.call(READ, "path", "~/new/notes.txt")).isEqualTo("1\tnew");
    }

    @Test
    void aProposalTellsNothingOfAHiddenFile() throws Exception {
        for (Tool tool : List.of(READ, WRITE, EDIT)) {
            Action absent = propose(tool, "~/diary").action();
            Path file = desk.file(desk.home.resolve("diary"), "private");
            assertThat(propose(tool, "~/diary").action()).isEqualTo(absent);
            Files.delete(file);
        }
        desk.file(desk.home.resolve("diary2"), "private");

        assertThatThrownBy(() -> propose(READ, "~/diary").work().call()).hasMessageNotContaining("diary2");
        assertThat(propose(EDIT, "~/diary").action().needs())
                .extracting(Grant::kind)
                .contains(Grant.Kind.READ);
    }

    @Test
    void deskproofsOwnDataIsRefused() throws Exception {
        desk.link("data", desk.context.places.data());

        for (Tool tool : List.of(READ, WRITE, EDIT)) {
            assertThatThrownBy(() -> propose(tool, "data/store.db")).hasMessageContaining("Deskproof's own data");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".git/hooks/pre-commit", ".git/config", "lib/.GIT/Hooks/x", "lib/.git", ".git/commondir"})
    void whatGitObeysAlwaysAsks(String path) throws Exception {
        Action action = propose(WRITE, path).action();

        assertThat(action.risk()).isEqualTo(Risk.APPROVE);
        assertThat(action.why()).contains("Git");
        assertThat(action.needs()).isEmpty();
    }

    @Test
    void tmpIsThePrivateFolderThatCommandsSee() throws Exception {
        desk.link("scratch", "/tmp/notes");

        assertThat(desk.call(WRITE, "path", "scratch/a.txt", "content", "hi")).startsWith("Created /tmp/notes/a.txt");

        assertThat(desk.context.places.temp().resolve("notes/a.txt")).hasContent("hi");
        assertThat(desk.call(READ, "path", "/tmp")).isEqualTo("1\tnotes/");
    }

    @ParameterizedTest
    @CsvSource({"src/a.txt, src", "src/a.txt, src/a.txt", "src/deep/er/a.txt, src"})
    void aLinkMadeAfterTheProposalLeadsNowhere(String path, String swapped) throws Exception {
        desk.file("src/a.txt", "old");
        Path hidden = desk.file(desk.home.resolve("src/a.txt"), "old and private");
        List<Proposal> proposals = List.of(propose(READ, path), propose(WRITE, path), propose(EDIT, "src/a.txt"));

        Files.move(desk.workspace.resolve(swapped), desk.workspace.resolve("aside"));
        desk.link(swapped, desk.home.resolve(swapped));

        for (Proposal proposal : proposals) {
            assertThatThrownBy(proposal.work()::call)
                    .isInstanceOf(ProblemException.class)
                    .hasMessageContaining("link");
        }
        assertThat(hidden).hasContent("old and private");
        assertThat(hidden.getParent().toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aFolderThatKeepsBecomingALinkLeadsNowhere() throws Exception {
        Path place = desk.workspace.resolve("place");
        var writes = new ArrayList<Callable<ToolResult>>();
        for (int i = 0; i < 300; i++) {
            writes.add(propose(WRITE, "place/" + i + "/a.txt").work());
        }

        try (ExecutorService calls = Executors.newSingleThreadExecutor()) {
            Future<?> last = writes.stream().map(calls::submit).toList().getLast();
            for (int i = 0; !last.isDone(); i++) {
                try {
                    Files.move(place, place.resolveSibling("aside" + i));
                    Files.delete(Files.createSymbolicLink(place, desk.home));
                } catch (NoSuchFileException | FileAlreadyExistsException ignored) {
                    // The writer has not made the folder yet, or has just made it again.
                }
            }
        }

        assertThat(desk.home).isEmptyDirectory();
    }

    @Test
    void pipesDevicesAndLoopsAreRefused() throws Exception {
        desk.need("mkfifo", "pipe");
        desk.link("loop", "loop");

        for (Tool tool : List.of(READ, WRITE, EDIT)) {
            assertThatThrownBy(() -> propose(tool, "pipe").work().call()).hasMessageContaining("a pipe");
            assertThatThrownBy(() -> propose(tool, "pipe/a").work().call()).hasMessageContaining("a pipe");
            assertThatThrownBy(() -> propose(tool, "loop").work().call()).hasMessageContaining("loops");
            assertThatThrownBy(() -> propose(tool, "a\0b")).hasMessageContaining("not a path");
        }
        assertThatThrownBy(() -> propose(READ, "/dev/zero").work().call()).hasMessageContaining("device");
    }
}
