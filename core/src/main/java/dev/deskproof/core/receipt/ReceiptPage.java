package dev.deskproof.core.receipt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** A receipt as one HTML file to forward. It runs nothing, loads nothing, and carries the receipt's JSON. */
public final class ReceiptPage {
    private static final String DATA = "<script type=\"application/json\" id=\"deskproof-receipt\">";
    private static final String DATA_END = "</script>";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private ReceiptPage() {}

    /** The page, to be saved as UTF-8. */
    public static String of(Receipt receipt, JsonCodec json) {
        String styles = sha256(Template.source("page.css"));
        return Template.named("page.html").fill(PageView.of(receipt).with("styles_hash", styles)) + "\n" + DATA
                + Html.scriptData(json.write(receipt.json())) + DATA_END + "\n";
    }

    /**
     * Reads a receipt's JSON, or the JSON that a page carries. What the page shows is not read.
     *
     * @throws ProblemException if the text is neither
     */
    public static Receipt read(String jsonOrPage, JsonCodec json) {
        String text = (jsonOrPage.startsWith(BYTE_ORDER_MARK) ? jsonOrPage.substring(1) : jsonOrPage).strip();
        try {
            return Receipt.from(json.parse(text.startsWith("<") ? dataIn(text) : text));
        } catch (JsonException e) {
            throw new ProblemException(
                    new Problem(
                            "That is not a Deskproof receipt, or not a whole one: its JSON cannot be read.",
                            "Give the JSON or the page that `receipt` made, unchanged."),
                    e);
        }
    }

    private static String dataIn(String page) {
        int start = page.indexOf(DATA);
        int end = page.indexOf(DATA_END, start);
        if (start < 0 || end < 0) {
            throw new ProblemException(
                    "That page carries no Deskproof receipt, or has been cut short.",
                    "Give the file that `receipt` made. Mail programs can strip a page, so have it sent as a zip.");
        }
        if (page.indexOf(DATA, end) >= 0) {
            throw new ProblemException("That page carries more than one receipt.", "Give one receipt to a file.");
        }
        return page.substring(start + DATA.length(), end);
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-256.", e);
        }
    }
}
