package dev.deskproof.cli.approval;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.approval.Decision;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof deny}. */
@Command
public final class DenyCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", paramLabel = "ID")
    private String id = "";

    @Parameters(index = "1..*", paramLabel = "REASON")
    private List<String> reason = new ArrayList<>();

    @Mixin
    private Attending attending = new Attending();

    public DenyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return attending.decide(shell, shell.desk().approvals().find(id), Decision.deny(String.join(" ", reason)));
    }
}
