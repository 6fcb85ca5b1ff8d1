package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Host;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The options of a command that stays with a run until it rests. Each method returns the exit status. */
public final class Attending {
    @Option(names = "--json", descriptionKey = "attending.json")
    private boolean json;

    @Option(
            names = {"-v", "--verbose"},
            descriptionKey = "attending.verbose")
    private boolean verbose;

    /** Starts a task, and says where it works if that is not where the user is. */
    public int start(Shell shell, Task task, boolean inNewFolder) throws IOException, InterruptedException {
        long from = shell.desk().history().position();
        Run run = shell.desk().runs().start(task);
        if (inNewFolder) {
            shell.err()
                    .print(Line.of(Tone.DIM, "Working in ")
                            .plus(run.record().workspace().toString()));
        }
        return attendance(shell).attend(run, from);
    }

    /** Carries a run on, and follows it even if another process owns it. */
    public int resume(Shell shell, Run run, Supplier<Run> how) throws IOException, InterruptedException {
        return attend(shell, run, how, true);
    }

    /** Changes something about a run or its job, then attends the run that leads it unless another process does. */
    public int change(Shell shell, Run run, Supplier<Run> how) throws IOException, InterruptedException {
        return attend(shell, run, how, false);
    }

    public int decide(Shell shell, Approval approval, Decision decision) throws IOException, InterruptedException {
        Deskproof desk = shell.desk();
        return change(
                shell,
                desk.runs().get(approval.run()),
                () -> desk.approvals().decide(approval.id(), decision, shell.user()));
    }

    private int attend(Shell shell, Run run, Supplier<Run> how, boolean elsewhereToo)
            throws IOException, InterruptedException {
        Optional<Host> chat = shell.host();
        if (chat.isPresent()) {
            chat.get().carryOn(run, how);
            return Exit.OK;
        }
        long from = shell.desk().history().position();
        Run lead = how.get();
        if (elsewhereToo || !lead.isOwnedElsewhere()) {
            return attendance(shell).attend(lead, from);
        }
        shell.err().print(Line.of("Decided. The process that owns run " + lead.id() + " carries it on."));
        if (json) {
            JsonView.print(JsonView.of(lead.outcome()), shell.desk().json(), shell.out());
        }
        return Exit.OK;
    }

    private Attendance attendance(Shell shell) {
        return new Attendance(shell, shell.desk(), json, verbose);
    }
}
