package dev.deskproof.system;

import static dev.deskproof.system.ModelServer.call;
import static dev.deskproof.system.ModelServer.command;
import static dev.deskproof.system.ModelServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobCommandsTest extends TerminalTest {
    private static final String WRITE = call("write", "path", "total.txt", "content", "42\n");

    @Test
    void aFalseDoneIsVisiblySentBack() {
        server.plays(text("All done"), WRITE, text("Written"));

        Ran ran = deskproof("run", "--contains", "total.txt", "42", "--require", "No rounding", "Add it up");

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).isEqualTo("Written\n");
        assertThat(ran.err())
                .containsSubsequence(
                        "Done when",
                        "fails now",
                        "“No rounding”",
                        "Budget",
                        "All done",
                        "✗ check",
                        "Sent back",
                        "write total.txt",
                        "✓ check",
                        "+ total.txt",
                        "finished · verified",
                        "deskproof receipt")
                .doesNotContain("● check", "[Deskproof]");
        assertThat(deskproof("runs").out()).contains(" verified");
    }

    @Test
    void rejectedWorkExitsWithFourAndCanBeSentBackOrAccepted() {
        server.plays(text("Done"));

        Ran ran = deskproof("run", "--expect", "out.csv", "Write it");

        assertThat(ran.exit()).isEqualTo(4);
        assertThat(ran.err()).contains("rejected", "deskproof accept " + newest("jobs"));
        assertThat(deskproof("status").out()).containsSubsequence("Needs you", "Write it", "✗ out.csv", "send-back");
        assertThat(deskproof("send-back", newest("jobs")).exit()).isEqualTo(2);
        Json result = json("send-back", "--json", "Use commas");
        assertThat(result.get("job").text()).isEqualTo(newest("jobs"));
        assertThat(result.get("blocked").at(0).get("block").get("kind").text()).isEqualTo("failed");
        assertThat(server.requests.getLast()).contains("Use commas");
        assertThat(deskproof("accept", newest("jobs")).err()).contains("finished · accepted");
    }

    @Test
    void changedTestsAreShownAsADiff() throws IOException {
        Sandbox.assumePresent();
        Files.writeString(work.resolve("check.sh"), "exit 1\n");
        server.plays(command("echo true > check.sh"), text("Done"));

        Ran ran = deskproof("run", "--check", "sh check.sh", "Make it pass");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).containsSubsequence("with the original tests", "changed the tests", "-exit 1", "+true");
    }

    @Test
    void aCheckThatCannotRunNamesTheCommandThatRemovesIt() {
        Sandbox.assumePresent();
        server.plays(WRITE, text("Written"));

        Ran ran = deskproof("run", "--expect", "total.txt", "--check", "no-such-program", "Add it up");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err()).contains("cannot run", "deskproof check " + newest("jobs") + " --remove 2");
        assertThat(deskproof("check", "--remove", "2").err()).contains("finished · verified");
    }

    @Test
    void badValuesAreWrongUsageAndStartNothing() {
        assertThat(List.of(
                        deskproof("run", "--max-tokens", "lots", "x"),
                        deskproof("run", "--max-time", "5", "x"),
                        deskproof("run", "--words", "a.md", "many", "x"),
                        deskproof("run", "--matches", "a.md", "(", "x"),
                        deskproof("run", "--expect", "../outside", "x"),
                        deskproof("run", "--require", " ", "x"),
                        deskproof("resume", "--max-steps", "0"),
                        deskproof("ledger", "add", "--scope", "world", "x"),
                        deskproof("goal", "finish")))
                .extracting(Ran::exit)
                .containsOnly(2);
        assertThat(json("runs", "--json").items()).isEmpty();
    }

    @Test
    void aSpentBudgetNamesTheCommandThatRaisesIt() {
        server.plays(WRITE, text("Written"));

        Ran paused = deskproof("run", "--max-steps", "1", "Add it up");

        assertThat(paused.exit()).isEqualTo(3);
        assertThat(paused.err()).contains("deskproof resume " + newest("runs") + " --max-steps 2");
        assertThat(deskproof("resume", "--max-steps", "2").out()).isEqualTo("Written\n");
        assertThat(json("usage", "--json").get("calls").longOr(0)).isEqualTo(2);
        assertThat(deskproof("usage", "last").out()).contains("2 steps");
    }

    @Test
    void aFinishedRunIsHeldToACheckThatTheFolderThenRemembers() {
        server.plays(WRITE, text("Written"));
        deskproof("run", "Add it up");

        assertThat(deskproof("check", "--always", "--lines", "total.txt", "1").err())
                .contains("finished · verified");
        assertThat(server.requests).hasSize(2);
        assertThat(deskproof("board").out()).contains("✓ check 1: total.txt");
        assertThat(json("checks", "--json").at(0).get("kind").text()).isEqualTo("lines");
        assertThat(deskproof("checks", "forget", "2").err()).contains("There is no check 2");
        deskproof("checks", "forget", "1");
        assertThat(json("checks", "--json").items()).isEmpty();
    }

    @Test
    void aSplitJobShowsItsHelpersAndWaitsForTheUsersPiece() {
        Json tickets = Json.object(
                "add",
                List.of(
                        Json.object("title", "Sum"),
                        Json.object("title", "Sign", "maker", "user", "after", List.of(1))));
        server.plays(
                call("tool_call", "name", "tickets", "arguments", tickets), WRITE, text("Summed"), text("All there"));

        Ran ran = deskproof("run", "Do the accounts");

        assertThat(ran.exit()).isEqualTo(3);
        assertThat(ran.err())
                .containsSubsequence("☐ #1 Sum", "#1 ┊ ● write total.txt", "accept " + newest("jobs") + " 2");
        assertThat(json("runs", "--json").items()).hasSize(1);
        assertThat(json("runs", "--all", "--json").items()).hasSize(2);
        deskproof("board", "edit", "2", "--title", "Countersign");
        assertThat(deskproof("board").out()).containsPattern("#2 +needs you +Countersign");
        assertThat(deskproof("accept").out()).isEqualTo("All there\n");
    }

    @Test
    void theLedgerKeepsWhatWasReplacedOrRetired() {
        server.plays(text("Hello"));
        deskproof("ledger", "add", "Write in Dutch");
        deskproof("ledger", "replace", "R1", "Write in Danish");
        deskproof("run", "Greet me");
        deskproof("ledger", "retire", "r2");

        assertThat(server.requests.getFirst()).contains("Write in Danish").doesNotContain("Dutch");
        assertThat(json("ledger", "--json").items()).isEmpty();
        assertThat(deskproof("ledger", "--all").out()).containsSubsequence("replaced", "Dutch", "retired", "Danish");
    }

    @Test
    void aJobCanHaveAFolderOfItsOwn() {
        server.plays(WRITE, text("Written"));

        Ran ran = deskproof("run", "--new-folder", "--expect", "total.txt", "Add it up");

        Path folder = Path.of(json("jobs", "--json").at(0).get("workspace").text());
        assertThat(ran.err()).contains("Working in " + folder);
        assertThat(folder.resolve("total.txt")).hasContent("42");
        assertThat(work).isEmptyDirectory();
    }
}
