package dev.deskproof.core;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.receipt.Issuing;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.Verification;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.ticket.CheckResult;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Issues receipts, and repeats them on other copies of the files. */
public final class Receipts {
    private final Desk desk;

    Receipts(Desk desk) {
        this.desk = desk;
    }

    /** The receipt of a run or, if it has one, of its job, as things stand now. Secrets in it are masked. */
    public Receipt of(RunId run) {
        return Issuing.issue(desk.store(), run, desk.now(), desk.equipment().masker());
    }

    /**
     * Hashes the files in a folder and runs the receipt's checks again. Its commands may be a stranger's, so they run only
     * in the sandbox, on a copy, and reach no host but those given and those that the folder's rules allow.
     *
     * @param onResult told of each check as it ends
     */
    public Verification verify(
            Receipt receipt, Path folder, List<String> hosts, Consumer<? super CheckResult> onResult) {
        return new Verifying(
                        desk,
                        desk.store().folders().workspaceAt(folder),
                        Profile.of(Mode.AUTO)
                                .plusHosts(hosts.stream().map(Grant::host).toList()))
                .verify(receipt, onResult);
    }

    /** Like the other, with no host and no listener. */
    public Verification verify(Receipt receipt, Path folder) {
        return verify(receipt, folder, List.of(), result -> {});
    }
}
