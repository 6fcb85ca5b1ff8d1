package dev.deskproof.core.receipt;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What was asked, how it was checked and which bytes passed. It is its JSON, so one that is read from a file is the same
 * as one that was just issued. It is not signed: what it says is proved by verifying it.
 */
public record Receipt(Json.Obj json) {
    static final String FORMAT = "deskproof-receipt";
    static final int VERSION = 1;

    /**
     * Reads a receipt.
     *
     * @throws ProblemException if it is none, or is from a newer version
     */
    public static Receipt from(Json json) {
        if (!(json instanceof Json.Obj object) || !json.get("format").text().equals(FORMAT)) {
            throw new ProblemException(
                    "That is not a Deskproof receipt.", "Give the JSON or the page that `receipt` made.");
        }
        if (json.get("version").longOr(Long.MAX_VALUE) > VERSION) {
            throw new ProblemException("That receipt is from a newer Deskproof.", "Use the newer version.");
        }
        var receipt = new Receipt(object);
        try {
            receipt.verdict();
            receipt.checks();
            receipt.hashes();
        } catch (ProblemException | NumberFormatException e) {
            throw new ProblemException(
                    new Problem("That receipt is damaged: " + e.getMessage(), "Ask for it again."), e);
        }
        return receipt;
    }

    public Verdict verdict() {
        return Labels.parse(Verdict.class, json.get("verdict").text());
    }

    /** The checks of the whole job. */
    public List<Check> checks() {
        return json.get("checks").each(entry -> Check.from(entry.get("check")));
    }

    /** The files that the work changed. */
    public List<FileChange> files() {
        return json.get("files").each(FileChange::from);
    }

    /** What it does not vouch for, in sentences. */
    public List<String> notChecked() {
        return json.get("not_checked").each(Json::text);
    }

    /** The SHA-256 of each file that it vouches for, those that the checks depend on included; empty for a deleted one. */
    public SortedMap<String, String> hashes() {
        var hashes = new TreeMap<String, String>();
        json.get("pinned").fields().forEach((path, hash) -> hashes.put(path, hash.text()));
        for (FileChange file : files()) {
            FileVersion after = file.after();
            if (after == null || !after.sha256().isEmpty()) {
                hashes.put(file.path(), after == null ? "" : after.sha256());
            }
        }
        json.get("unsteady").each(Json::text).forEach(hashes::remove);
        return hashes;
    }
}
