package dev.deskproof.cli.approval;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.Approvals;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deskproof approvals}. */
@Command
public final class ApprovalsCommand implements Callable<Integer> {
    private static final int MOST_DECIDED = 200;

    private final Shell shell;

    @Option(names = "--all")
    private boolean all;

    @Mixin
    private Listing listing = new Listing();

    public ApprovalsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Approvals approvals = shell.desk().approvals();
        return listing.print(
                shell,
                all ? approvals.list(MOST_DECIDED) : approvals.pending(),
                JsonView::of,
                ApprovalsCommand::row,
                "Nothing waits for you.");
    }

    private static List<Line> row(Approval approval) {
        return List.of(
                Line.of(Tone.ACCENT, approval.id().value()),
                Line.of(Tone.DIM, approval.run().value()),
                Line.of(approval.isPending() ? Labels.of(approval.kind()) : ApprovalView.resolution(approval))
                        .cutTo(50),
                Line.of(Labels.of(approval.action().risk())),
                Line.of(Tone.STRONG, approval.tool())
                        .plus(" " + Controls.reveal(approval.action().target())));
    }
}
