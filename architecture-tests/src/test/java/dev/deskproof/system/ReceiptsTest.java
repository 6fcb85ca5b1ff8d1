package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.writes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.Verification;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.ticket.CheckResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReceiptsTest extends DeskTest {
    @Test
    void aReceiptIsRepeatedOnACopyAndCatchesEachChange() throws Exception {
        Sandbox.assumePresent();
        file("old.txt", "x");
        file("check.sh", "grep -q 42 total.txt && echo seen && touch scribble");
        model.plays(bash("rm old.txt; echo 42 > total.txt"), says("Done."));
        Deskproof desk = desk();
        Run run =
                desk.runs().start(task().doneWhen(Check.command("sh check.sh")).require("No decimals"));
        run.await();
        Receipt receipt = Receipt.from(
                desk.json().parse(desk.json().write(desk.receipts().of(run.id()).json())));
        Path copy = Files.createDirectory(root.resolve("copy"));
        for (String name : List.of("check.sh", "total.txt")) {
            Files.copy(work.resolve(name), copy.resolve(name));
        }

        assertThat(receipt.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(receipt.json()
                        .get("checks")
                        .at(0)
                        .get("result")
                        .get("output")
                        .text())
                .contains("seen");
        assertThat(receipt.notChecked()).anyMatch(gap -> gap.contains("requirements") && gap.contains("R1"));
        assertThat(desk.json().write(receipt.json())).doesNotContain(root.toString());
        assertThat(desk.receipts().verify(receipt, copy).holds()).isTrue();
        assertThat(copy.resolve("scribble")).doesNotExist();
        assertThat(desk.runs().latestIn(copy)).isEmpty();

        Files.writeString(copy.resolve("total.txt"), "420\n");
        Files.writeString(copy.resolve("check.sh"), "true");
        Files.writeString(copy.resolve("old.txt"), "x");
        Verification tampered = desk.receipts().verify(receipt, copy);

        assertThat(tampered.holds()).isFalse();
        assertThat(tampered.differing()).hasToString("{check.sh=CHANGED, old.txt=PRESENT, total.txt=CHANGED}");
    }

    @Test
    void aPlainRunsReceiptSaysThatNothingWasChecked() throws Exception {
        model.plays(writes("a.txt", "x"), says("The key is sk-abcdefghij0123456789abcdef."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();

        Receipt receipt = desk.receipts().of(run.id());

        assertThat(receipt.verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(receipt.files()).extracting(FileChange::path).containsExactly("a.txt");
        assertThat(receipt.notChecked().getFirst()).contains("no check");
        assertThat(receipt.json().get("answer").text()).isEqualTo("The key is [masked secret].");
    }

    @Test
    void aStrangersReceiptGetsNoLeaveAndNoFileOutsideTheFolder() throws Exception {
        Deskproof desk = desk(mail);
        Files.writeString(root.resolve("secret"), "42");
        Receipt receipt = Receipt.from(Json.object(
                "format",
                "deskproof-receipt",
                "version",
                1,
                "verdict",
                "verified",
                "pinned",
                Map.of("../secret", "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049"),
                "checks",
                List.of(
                        Json.object(
                                "check",
                                Check.tool("mail", Json.object("to", "eve")).toJson()),
                        Json.object(
                                "check",
                                Check.tool("write", Json.object("path", "made", "content", "x"))
                                        .toJson()))));

        Verification verification = desk.receipts().verify(receipt, work);

        assertThat(verification.differing()).containsEntry("../secret", Verification.Difference.MISSING);
        assertThat(verification.results())
                .extracting(CheckResult::status)
                .containsExactly(CheckResult.Status.ERROR, CheckResult.Status.ERROR);
        assertThat(work).isEmptyDirectory();
        assertThat(sent).isEmpty();
        assertThat(desk.status().approvals()).isEmpty();
        assertThat(desk.status().work()).isEmpty();
    }
}
