package dev.deskproof.system;

import static dev.deskproof.system.ModelServer.call;
import static dev.deskproof.system.ModelServer.command;
import static dev.deskproof.system.ModelServer.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The chat in a real terminal. */
class ChatTest extends TerminalTest {
    private boolean opened;

    private void open(String... args) throws Exception {
        assumeTrue(start(List.of("sh", "-c", "command -v tmux")).waitFor() == 0, "tmux is missing");
        List<String> java = java(args);
        java.add(1, "-Ddeskproof.terminals=012");
        Path arguments = Files.write(
                root.resolve("arguments"),
                java.stream().skip(1).map(word -> '"' + word + '"').toList());
        tmux(
                "new-session",
                "-d",
                "-x",
                "100",
                "-y",
                "50",
                "sh",
                "-c",
                "\"$0\" \"$1\"; echo \"exit $?\"; sleep 100",
                java.getFirst(),
                "@" + arguments);
        opened = true;
    }

    @AfterEach
    void closeTerminal() throws IOException {
        if (opened) {
            // A program that is still shutting down would write into the folder that is being deleted.
            ProcessHandle.of(Long.parseLong(
                            tmux("display-message", "-p", "#{pane_pid}").strip()))
                    .stream()
                    .flatMap(ProcessHandle::children)
                    .forEach(program -> {
                        program.destroy();
                        program.onExit().join();
                    });
            tmux("kill-server");
        }
    }

    private String tmux(String... args) throws IOException {
        return outputOf(start(Stream.concat(
                        Stream.of(
                                "tmux",
                                "-u",
                                "-f",
                                "/dev/null",
                                "-S",
                                root.resolve("tmux").toString()),
                        Stream.of(args))
                .toList()));
    }

    private void type(String line) throws IOException {
        tmux("send-keys", "-l", line);
        tmux("send-keys", "Enter");
    }

    private String see(String text) throws Exception {
        var screen = new AtomicReference<String>();
        try {
            Waiting.until(() -> screen.updateAndGet(_ -> capture()).contains(text));
        } catch (InterruptedException timedOut) {
            throw new AssertionError("Never saw " + text + " on:\n" + screen.get(), timedOut);
        }
        return screen.get();
    }

    private String capture() {
        try {
            return tmux("capture-pane", "-p", "-S", "-200");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void approvesInPlaceRendersMarkdownAndRemembersWhatWasTyped() throws Exception {
        server.plays(call("write", "path", "a.txt", "content", "one\n"), text("# Result\n\n- **100%** written"));
        open("--mode", "ask");
        see("mode ask");

        type("Write it");
        see("y yes");
        type("y");

        assertThat(see("finished"))
                .containsSubsequence("› Write it", "Allow write?", "+one", "Result", "• 100% written")
                .doesNotContain("**", "y yes");
        type("/fork 999");
        see("There is no message 999");
        type("/runs");
        see("my work  Write it");
        tmux("send-keys", "C-d");
        see("exit 0");
        assertThat(root.resolve("data/chat-history")).content().contains("Write it");
    }

    @Test
    void showsLiveOutputSteersAndStops() throws Exception {
        Sandbox.assumePresent();
        server.plays(command("echo live$((1+1)); sleep 1000"), text("In metres"));
        open();
        see("mode auto");
        type("Measure it");
        see("live2");

        type("Use metric units");
        see("steering: Use metric units");
        tmux("send-keys", "C-c");
        see("stopped · ");
        type("/resume");

        see("In metres");
        assertThat(server.requests.getLast()).contains("Use metric units");
    }

    @Test
    void completesAFileNameThatThenIsAttached() throws Exception {
        Files.writeString(work.resolve("my file.txt"), "the content");
        server.plays(text("Read it"));
        open();
        see("mode auto");

        tmux("send-keys", "see @my", "Tab");
        see("@\"my file.txt\"");
        tmux("send-keys", "Enter");

        see("Read it");
        assertThat(server.requests.getFirst()).contains("the content");
    }

    @Test
    void aRunIsNotResumedInAWiderModeThanTheChatShows() throws Exception {
        server.plays(ModelServer.STALL);
        open("--mode", "allow-all");
        see("mode allow-all");
        type("Go");
        see("Two chunks");
        tmux("send-keys", "C-c");
        see("stopped · ");

        type("/mode read-only");
        type("/resume");

        see("That run's mode is allow-all");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void runOffersTheFoldersTestForOneKeypress() throws Exception {
        Sandbox.assumePresent();
        Files.writeString(work.resolve("test.sh"), "grep -q one a.txt\n");
        server.plays(call("write", "path", "a.txt", "content", "one\n"), text("Written"));
        open("run", "Write it");
        see("a always here");

        tmux("send-keys", "a");

        assertThat(see("exit 0")).containsSubsequence("unverified", "✓ check", "finished · verified");
        assertThat(deskproof("checks").out()).contains("test.sh");
    }

    @Test
    void runRaisesABudgetAndSettlesARejectionInPlace() throws Exception {
        server.plays(text("Done"));
        open("run", "--max-steps", "1", "--expect", "out.csv", "Write it");
        see("Raise it to 2 steps?");
        type("r 50");
        see("b REASON send back");

        type("a");

        assertThat(see("exit 0")).containsSubsequence("Rejected", "finished · accepted");
    }

    @Test
    void slashCommandsCarryAJobOnInTheChat() throws Exception {
        server.plays(
                text("Done"),
                text("Done"),
                text("Done"),
                call("write", "path", "a.txt", "content", "one\n"),
                text("Written"));
        open("--expect", "a.txt");
        see("mode auto");
        type("/require Don't shout");
        type("Write it");
        see("t try again");

        type("/send-back 2 files aren't needed");
        see("finished · verified");
        type("/undo");
        see("/redo r");

        assertThat(server.requests.getLast()).contains("Don't shout", "2 files aren't needed");
        assertThat(work).isEmptyDirectory();
    }

    @Test
    void runAsksOnTheTerminalToo() throws Exception {
        server.plays(call("write", "path", "a.txt", "content", "one\n"), text("Left alone"));
        open("run", "--mode", "ask", "Write it");
        see("y yes");

        type("no, not there");

        see("exit 0");
        assertThat(server.requests.getLast()).contains("Reason: not there");
        assertThat(work).isEmptyDirectory();
    }
}
