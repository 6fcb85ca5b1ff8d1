package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.ReceiptPage;
import dev.deskproof.core.text.ShortIds;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.persistence.json.JacksonCodec;
import dev.deskproof.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ReceiptPageTest extends DeskTest {
    private static final JsonCodec JSON = new JacksonCodec();
    private static final String DATA = "<script type=\"application/json\" id=\"deskproof-receipt\">";
    private static final String TEST = """
            total=$(sh total.sh 19.99 5.01)
            [ "$total" = 25.00 ] || { echo "FAIL keeps cents: expected 25.00, got $total"; exit 1; }
            echo "ok keeps cents"
            """;
    private static final String FIX = "echo \"$@\" | awk '{ printf \"%.2f\\n\", $1 + $2 }'\n";

    @Test
    void verifiedWorkShowsItsEvidenceAndItsPageVerifies() throws Exception {
        model.plays(
                writes("total.sh", FIX),
                writes("test.sh", TEST + "[ $(sh total.sh 0 0) = 0.00 ] && echo 'ok adds zeros'\n"),
                says("Totals now keep their cents. The script cut each amount to whole dollars; I also added a test."));
        Deskproof desk = desk();
        Receipt receipt = receiptOf(desk, desk.runs().start(invoices().doneWhen(Check.exists("total.sh"))));

        assertThat(shown(receipt))
                .contains("<h1>Verified</h1>", "hero good", "2 of 2", "In the bot’s own words", "No regression")
                .contains("With the tests as they were", "<details><summary>Output", "ok adds zeros")
                .contains(receipt.hashes().get("total.sh"))
                .doesNotContain("<details open>");
        Receipt forwarded = ReceiptPage.read(ReceiptPage.of(receipt, JSON), JSON);
        assertThat(desk.receipts().verify(forwarded, work).holds()).isTrue();
    }

    @Test
    void aCheckThatPassesOnlyWithWeakenedTestsHasFailed() throws Exception {
        model.plays(writes("test.sh", "echo ok\n"), says("Fixed. All tests pass."));
        Deskproof desk = desk();

        assertThat(shown(receiptOf(desk, desk.runs().start(invoices()))))
                .contains("<h1>Not verified</h1>", "0 of 1", "passes only with the changes to test.sh")
                .doesNotContain("tag good");
    }

    @Test
    void failingWorkIsRejectedAndAcceptingItSaysSo() throws Exception {
        model.plays(says("Fixed. All tests pass."));
        Deskproof desk = desk();
        Run run = desk.runs().start(invoices());

        assertThat(shown(receiptOf(desk, run)))
                .contains("<h1>Rejected</h1>", "hero bad", "0 of 1", "1 check failed.")
                .contains("<details open><summary>Output</summary><pre>", "expected 25.00, got 24");
        assertThat(shown(receiptOf(desk, run.job().orElseThrow().accept(0, "ada"))))
                .contains("<h1>Accepted over failing checks</h1>", "hero warn", "<bdi>ada</bdi>");
    }

    @Test
    void workWithNoCheckIsOnlyTheBotsWord() throws Exception {
        model.plays(writes("notes.md", "# Notes\n"), says("Done, and fully verified."));
        Deskproof desk = desk();

        assertThat(shown(receiptOf(desk, desk.runs().start(task()))))
                .contains("<h1>Not verified</h1>", "hero open", "None set", "notes.md")
                .doesNotContain("tag good");
    }

    @Test
    void reviewsAndTicketsShowTheirEvidence() throws Exception {
        model.plays(
                calls("tickets", """
                        {'add':[{'title':'Write the release notes','checks':[{'kind':'exists','path':'notes.md'}]},
                        {'title':'Draft the customer mail','after':[1]}]}"""),
                writes("notes.md", "Exports now finish in the background. Prices are unchanged.\n"),
                says("Written."),
                writes("mail.md", "Dear customer, version 4.2 is here.\n"),
                says("Drafted."),
                says("The release notes are in notes.md, and the mail to customers is in mail.md."));
        var reviewer = new TestModel();
        reviewer.endpoint = "second model";
        reviewer.plays(says("""
                {"points":[
                {"item":"goal","met":true,"source":"mail.md","quote":"version 4.2 is here","note":"Both texts exist."},
                {"item":"R1","met":true,"source":"notes.md","quote":"Prices are unchanged."}]}"""));
        try (Deskproof desk = builder()
                .store(SqliteStore.open(root.resolve("data")))
                .model(model)
                .reviewer(reviewer)
                .tools(Tools.standard())
                .build()) {
            Task task = Task.in(work, "Prepare the launch of version 4.2: release notes and a mail to customers.")
                    .require("Say that prices stay the same")
                    .untilApproved();

            assertThat(shown(receiptOf(desk, desk.runs().start(task))))
                    .contains("<h1>Accepted</h1>", "hero fair", "Another model", "Prices are unchanged.")
                    .contains("Met in review", "Draft the customer mail", "can block but not approve");
        }
    }

    @Test
    void aReviewByTheMakersModelIsLabelled() {
        assertThat(shown(saying("x"))).contains("The maker’s own model: cannot approve");
    }

    @Test
    void aVerdictThatItsChecksDoNotBearOutIsNotGreen() {
        assertThat(shown(new Receipt(saying("x").json().with("verdict", "verified"))))
                .contains("<h1>Verified, with exceptions</h1>", "hero warn");
    }

    @Test
    void thePolicyAllowsTheStylesAndNothingElse() throws Exception {
        String page = shown(saying("x"));
        String styles = page.substring(page.indexOf("<style>") + "<style>".length(), page.indexOf("</style>"));
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(styles.getBytes(UTF_8));

        assertThat(page)
                .contains("default-src 'none'; style-src 'sha256-"
                        + Base64.getEncoder().encodeToString(hash) + "';")
                .doesNotContain("<script", "src=", "href=", "style=", "url(", "{{");
    }

    @Test
    void thousandsOfFilesAreFoldedAndAllThere() {
        List<Json> files = IntStream.range(0, 5_000)
                .mapToObj(i -> file("src/" + i + ".txt"))
                .toList();

        assertThat(shown(new Receipt(saying("x").json().with("files", files))))
                .contains("<details><summary>4988 more files</summary>", "src/4999.txt")
                .hasSizeLessThan(1_000_000);
    }

    @Test
    void readsJsonAndPagesAsPeopleSaveThem() {
        Receipt receipt = saying("café");
        for (String text : List.of(JSON.write(receipt.json()), ReceiptPage.of(receipt, JSON))) {
            assertThat(ReceiptPage.read("\uFEFF\n" + text.replace("\n", "\r\n") + "\r\n", JSON))
                    .isEqualTo(receipt);
        }
    }

    @Test
    void refusesAnythingElseWithARemedy() {
        String page = ReceiptPage.of(saying("x"), JSON);
        String cut = page.substring(0, page.length() - 40);
        for (String text : List.of("", "hello", "{}", "[".repeat(100_000), "<p>Hello", cut, page + page)) {
            assertThatExceptionOfType(ProblemException.class)
                    .isThrownBy(() -> ReceiptPage.read(text, JSON))
                    .satisfies(e -> assertThat(e.problem().remedy()).startsWith("Give"));
        }
    }

    @Property(seed = "4471", tries = 200)
    void anyTextStaysTextAndIsReadBack(@ForAll("texts") String text) {
        Receipt receipt = saying(text);
        String saved = new String(ReceiptPage.of(receipt, JSON).getBytes(UTF_8), UTF_8);

        assertThat(ReceiptPage.read(saved, JSON)).isEqualTo(receipt);
        assertThat(tags(saved)).isEqualTo(tags(ReceiptPage.of(saying("x"), JSON)));
        assertThat(saved).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n\\t\\u200C\\u200D]]");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        Arbitraries.strings().ofMaxLength(8),
                        Arbitraries.of("</script>", "<!--", "</title>", DATA, "\"'&", "\\", "\\u003c", "{{answer}}"),
                        Arbitraries.of("\u202E", "\u2066", "\u001B[2J", "\0", "\r", "\uD800", "\uFEFF", "😀"))
                .list()
                .ofMaxSize(8)
                .map(pieces -> "x" + String.join("", pieces));
    }

    private Task invoices() throws IOException {
        Sandbox.assumePresent();
        Files.writeString(work.resolve("total.sh"), "echo $((${1%.*} + ${2%.*}))\n");
        Files.writeString(work.resolve("test.sh"), TEST);
        return Task.in(work, "Invoice totals lose their cents: 19.99 and 5.01 come to 24. Find out why and fix it.")
                .doneWhen(Check.command("sh test.sh"));
    }

    private static TestModel.Step writes(String path, String content) {
        String arguments = JSON.write(Json.object("path", path, "content", content));
        return TestModel.reply(Message.Reply.of("", new ToolCall(ShortIds.next('t'), "write", arguments)));
    }

    private static Receipt receiptOf(Deskproof desk, Run run) throws InterruptedException {
        run.await();
        return desk.receipts().of(run.id());
    }

    /** The page without its data, in which every text occurs anyway. */
    private static String shown(Receipt receipt) {
        String page = ReceiptPage.of(receipt, JSON);
        return page.substring(0, page.indexOf(DATA));
    }

    private static List<String> tags(String page) {
        return Pattern.compile("<[^>]*>")
                .matcher(page)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Json file(String path) {
        return Json.object(
                "path", path, "change", "added", "after", Json.object("sha256", "ab".repeat(32), "mode", "100644"));
    }

    /** A receipt with this text wherever a page shows one. */
    private static Receipt saying(String text) {
        Json.Obj texts = Json.object();
        for (String field : """
                issued run job folder model decided_by needs_user answer id quote title proves output reviewer item \
                note source number""".split(" ", 0)) {
            texts = texts.with(field, text);
        }
        Json.Obj part = texts.with("verdict", "accepted")
                .with("review", texts.with("points", List.of(texts)))
                .with(
                        "checks",
                        List.of(texts.with("check", Check.exists("a").toJson())
                                .with("result", texts)
                                .with("with_originals", texts)));
        return Receipt.from(part.with("format", "deskproof-receipt")
                .with("version", 1)
                .with("asked", List.of(text))
                .with("requirements", List.of(texts))
                .with("tickets", List.of(part))
                .with("files", List.of(file(text)))
                .with("pinned_changed", List.of(text))
                .with("not_checked", List.of(text)));
    }
}
