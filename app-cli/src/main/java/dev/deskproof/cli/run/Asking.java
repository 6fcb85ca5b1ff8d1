package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.ProblemView;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.util.List;

/** Puts one approval to the user on a plain terminal, until it is decided here or anywhere else. */
record Asking(Shell shell, Deskproof desk, Run run, Approval approval) {
    void ask() throws IOException, InterruptedException {
        shell.err().print(ApprovalView.card(approval));
        while (isWaiting()) {
            shell.err().print(Line.of(Tone.ACCENT, TypedDecision.hint(approval)).plus(Tone.DIM, " · Ctrl-C stops"));
            shell.in().nextLine(this::isWaiting).ifPresent(this::take);
        }
    }

    private boolean isWaiting() {
        return run.record().standing().waitsForUser()
                && desk.approvals().find(approval.id().value()).isPending();
    }

    private void take(String typed) {
        try {
            TypedDecision.draft(typed, approval, desk.json())
                    .ifPresent(draft -> shell.err()
                            .print(List.of(Line.of(Tone.DIM, "Type this line, with your changes:"), Line.of(draft))));
            TypedDecision.parse(typed, approval, desk.json())
                    .ifPresent(decision -> desk.approvals().decide(approval.id(), decision, shell.user()));
        } catch (ProblemException e) {
            shell.err().print(ProblemView.of(e));
        }
    }
}
