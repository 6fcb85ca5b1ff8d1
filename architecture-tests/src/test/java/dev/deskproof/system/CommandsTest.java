package dev.deskproof.system;

import static dev.deskproof.system.ModelServer.call;
import static dev.deskproof.system.ModelServer.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CommandsTest extends TerminalTest {
    private static final String WRITE = call("write", "path", "a.txt", "content", "one\n");

    @Test
    void standardOutputHasTheAnswerAlone() {
        server.plays(WRITE, text("Written"));

        Ran ran = deskproof("run", "Write", "it");

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).isEqualTo("Written\n");
        assertThat(ran.err()).contains("write a.txt", "+one", "finished · unverified");
        assertThat(server.requests.getFirst().getBytes(UTF_8).length).isLessThanOrEqualTo(5000);
    }

    @Test
    void jsonLinesAllNameTheirTypeAndRunAndEndWithTheResult() {
        server.plays(WRITE, text("Written"));

        List<String> lines =
                deskproof("run", "--json", "Write it").out().lines().toList();

        assertThat(lines).allMatch(line -> line.matches("\\{\"type\":\"\\w+\",\"run\":\"" + newest("runs") + "\".*"));
        assertThat(lines.getLast())
                .contains("\"result\"", "\"state\":\"finished\"", "\"verdict\":\"unverified\"", "\"text\":\"Written\"");
    }

    @Test
    void aWaitingRunNamesTheCommandsThatCarryItOn() {
        server.plays(
                WRITE, call("ask_user", "question", "Which?", "options", List.of("red", "blue")), WRITE, text("Done"));

        Ran waiting = deskproof("run", "--mode", "ask", "Write it");
        assertThat(waiting.exit()).isEqualTo(3);
        assertThat(waiting.err()).contains("deskproof approve " + newest("approvals"));
        assertThat(deskproof("approve", newest("approvals"), "--always").err()).contains("2. blue");
        assertThat(deskproof("answer", newest("approvals"), "2").out()).isEqualTo("Done\n");

        assertThat(server.requests.getLast()).contains("The user answered: blue");
        assertThat(deskproof("rules").out()).contains("write", "a.txt");
        assertThat(deskproof("rules", "remove", "1").exit()).isZero();
        assertThat(json("rules", "--json").items()).isEmpty();
    }

    @Test
    void approvalsCanBeEditedAndDenied() {
        server.plays(WRITE, WRITE, text("Done"));
        deskproof("run", "--mode", "ask", "Write it");

        assertThat(deskproof("approve", newest("approvals"), "--edit", "{oops").err())
                .contains("one JSON object");
        deskproof("approve", newest("approvals"), "--edit", "{\"path\":\"b.txt\",\"content\":\"two\"}");
        deskproof("deny", newest("approvals"), "not", "that", "file");

        assertThat(work.resolve("b.txt")).hasContent("two");
        assertThat(work.resolve("a.txt")).doesNotExist();
        assertThat(server.requests.getLast()).contains("not that file");
    }

    @Test
    void pipedInputAndMentionedFilesAreAttachedButPipedTextMentionsNothing() throws IOException {
        Files.writeString(work.resolve("my notes.md"), "from the notes");
        Files.writeString(work.resolve("private.txt"), "not to be sent");
        server.plays(text("Read"));

        piping("from the pipe @private.txt", "run", "Compare with @\"my notes.md\", @Override");
        piping("The task is @private.txt", "run");

        assertThat(server.requests.getFirst()).contains("from the pipe", "from the notes", "@Override");
        assertThat(server.requests).hasSize(2).noneMatch(request -> request.contains("not to be sent"));
    }

    @Test
    void controlSequencesNeverReachTheTerminal() {
        String hostile = "a\u001b]0;title\u0007\u001b[2Jb\u009b1m\r\u202ec &#27;[31m";
        server.plays(call("write", "path", "x" + hostile, "content", hostile), text(hostile));

        List<Ran> all = List.of(
                deskproof("run", "--mode", "ask", hostile),
                deskproof("approvals"),
                deskproof("approve", newest("approvals"), "--always"),
                deskproof("show", "--full"),
                deskproof("show", "--json"),
                deskproof("runs"),
                deskproof("rules"),
                deskproof("history"),
                deskproof("history", "--csv"));

        assertThat(all)
                .allSatisfy(ran -> assertThat(ran.out() + ran.err())
                        .isNotBlank()
                        .doesNotContain("\u001b", "\u0007", "\u009b", "\r", "\u202e"));
        assertThat(all.getFirst().err())
                .as("an approval shows what is really there")
                .contains("\\u001b[2J");
    }

    @Test
    void historyIsFilteredByRiskAndExportsTextAsText() {
        server.plays(call("read", "path", "."), call("write", "path", "=1+1,\"x\"", "content", ""), text("Done"));
        deskproof("run", "Go");

        assertThat(deskproof("history").out().lines()).hasSize(2);
        assertThat(deskproof("history", "--risk", "Contained", "--csv").out().lines())
                .hasSize(2)
                .last()
                .asString()
                .endsWith("\"mode auto\",\"'=1+1,\"\"x\"\"\"");
        assertThat(deskproof("history", "--since", "2999-1-1", "--json").out()).isEmpty();
        assertThat(deskproof("history", "--since", "01/02/2027").exit()).isEqualTo(2);
    }

    @Test
    void showGivesTheNumbersThatForkAndResendTake() {
        server.plays(text("First answer"), text("Forked"), text("Resent"));
        deskproof("run", "First task");
        assertThat(deskproof("show").out()).contains("message 1\n› First task", "reply 2\nFirst answer");

        assertThat(deskproof("fork", "2", "Go on").out()).isEqualTo("Forked\n");
        assertThat(deskproof("resend", "1", "Better task").out()).isEqualTo("Resent\n");

        assertThat(server.requests.get(1)).contains("First answer", "Go on");
        assertThat(server.requests.get(2)).contains("Better task").doesNotContain("First task");
    }

    @Test
    void queuedMessagesAndHoldsWorkFromTheCommandLine() {
        server.plays(text("One"), text("Two"));
        deskproof("stop", "--all");
        assertThat(deskproof("run", "Go").exit()).isEqualTo(130);
        deskproof("queue", "last", "Dropped");
        deskproof("queue", "last", "Kept");
        assertThat(deskproof("queue", "--take-back", "1").out())
                .contains("Kept")
                .doesNotContain("Dropped");
        assertThat(deskproof("resume").err()).contains("Everything is on hold");

        deskproof("holds", "--lift", "everything");

        assertThat(deskproof("resume").out()).isEqualTo("Two\n");
        assertThat(server.requests.getLast()).contains("Kept").doesNotContain("Dropped");
    }

    @Test
    void withNoModelItSaysWhatToDoAndStoredSettingsThenWork() {
        environment.keySet().removeAll(Set.of("DESKPROOF_BASE_URL", "DESKPROOF_MODEL"));
        server.plays(text("Hello"));
        for (Ran ran : List.of(deskproof(), deskproof("run", "Hi"), deskproof("doctor"))) {
            assertThat(ran.exit()).isEqualTo(1);
            assertThat(ran.out() + ran.err()).contains("No model is set up", "export DESKPROOF_BASE_URL=");
        }

        deskproof("config", "set", "base-url", server.url());
        deskproof("config", "set", "model", "m", "--here");

        assertThat(deskproof("run", "Hi").out()).isEqualTo("Hello\n");
        assertThat(deskproof("doctor").out()).contains("✓ model");
        assertThat(deskproof("config", "set", "api-key", "fake").err()).contains("never stored");
    }

    @Test
    void wrongUsageExitsWithTwoAndAHint() {
        assertThat(List.of(
                        deskproof("rnu"),
                        deskproof("run"),
                        deskproof("run", "--mode", "yolo", "x"),
                        deskproof("--mode", "ask", "run", "x"),
                        deskproof("-C")))
                .extracting(Ran::exit)
                .containsOnly(2);
        assertThat(deskproof("run", "--mode", "yolo", "x").err()).contains("read-only, ask, auto, allow-all");
        assertThat(deskproof("aprove").err()).contains("approve");
        assertThat(deskproof("-C", "missing", "run", "x").err()).contains("does not exist");
        assertThat(server.requests).isEmpty();
    }

    @Test
    void everyCommandHasHelpAndCompletion() {
        List<String> commands = deskproof("--help")
                .out()
                .lines()
                .filter(line -> line.matches("  [a-z-]+  +[A-Z].*"))
                .map(line -> line.strip().replaceFirst(" .*", ""))
                .toList();

        assertThat(commands)
                .contains(
                        "run",
                        "resume",
                        "stop",
                        "steer",
                        "runs",
                        "approvals",
                        "approve",
                        "deny",
                        "show",
                        "history",
                        "rules",
                        "send-back",
                        "verify",
                        "doctor");
        assertThat(commands)
                .allSatisfy(command -> assertThat(deskproof("help", command).out())
                        .contains("deskproof " + command)
                        .doesNotContainPattern("(?m)^ +(-\\w, )?--[\\w-]+(=\\S+)? *\\n(?! {12})"));
        assertThat(deskproof("completion").out()).contains("_picocli_deskproof_approve", "allow-all");
        assertThat(root.resolve("data")).as("help opens no store").doesNotExist();
    }

    @Test
    void theDemoSendsAFalseDoneBackAndLeavesOnlyItsReceipt() throws IOException {
        Path temporary = Files.createDirectory(root.resolve("tmp"));
        environment.put("TMPDIR", temporary.toString());
        environment.keySet().removeAll(Set.of("DESKPROOF_BASE_URL", "DESKPROOF_MODEL"));

        Ran ran = deskproof("demo");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err())
                .containsSubsequence(
                        "scripted",
                        "all tests pass",
                        "FAIL  several of one",
                        "Sent back",
                        "+  total=$((total + quantity * cents))",
                        "verified",
                        "ok    several of one",
                        temporary.toUri().toString());
        assertThat(temporary).isDirectoryContaining("glob:**.html");
        assertThat(work).isEmptyDirectory();
        assertThat(root.resolve("data")).doesNotExist();
    }
}
