package dev.deskproof.cli.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.cli.view.RequirementView;
import dev.deskproof.core.Job;
import dev.deskproof.core.Ledger;
import dev.deskproof.core.ledger.Requirement;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof ledger}. */
@Command
public final class LedgerCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private @Nullable String typed;

    @Option(names = "--all")
    private boolean all;

    @Mixin
    private Listing listing = new Listing();

    public LedgerCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        List<Requirement> entries = typed == null
                ? ledger().in(shell.folder())
                : ledger().around(shell.run(typed).id());
        return listing.print(
                shell,
                entries.stream()
                        .filter(entry -> all || entry.isInForce() || entry.status() == Requirement.Status.PROPOSED)
                        .toList(),
                Requirement::toJson,
                RequirementView::row,
                "No requirement is in force here.");
    }

    @Command
    void add(
            @Parameters(paramLabel = "TEXT", arity = "1..*", descriptionKey = "ledger.text") List<String> words,
            @Option(names = "--scope", paramLabel = "SCOPE") @Nullable String scope,
            @Option(names = "--ticket", paramLabel = "N") @Nullable Integer ticket,
            @Option(names = "--run", paramLabel = "RUN") @Nullable String run) {
        String kind = requireNonNullElse(scope, ticket != null ? "ticket" : run != null ? "conversation" : "workspace");
        show(ledger().add(quote(words), scope(kind, requireNonNullElse(run, Shell.LAST), ticket), shell.user()));
    }

    @Command
    void confirm(@Parameters(paramLabel = "ENTRY") String id) {
        show(ledger().confirm(entry(id), shell.user()));
    }

    @Command
    void replace(
            @Parameters(index = "0", paramLabel = "ENTRY") String id,
            @Parameters(index = "1..*", paramLabel = "TEXT", arity = "1..*", descriptionKey = "ledger.text")
                    List<String> words) {
        show(ledger().replace(entry(id), quote(words), shell.user()));
    }

    @Command
    void retire(@Parameters(paramLabel = "ENTRY") String id) {
        show(ledger().retire(entry(id), shell.user()));
    }

    private Requirement.Scope scope(String kind, String run, @Nullable Integer ticket) {
        if (kind.equals("ticket") == (ticket == null)) {
            throw new UsageException("The scope ticket and --ticket N go together.", "Give both, or neither.");
        }
        Supplier<Job> job = () -> new Target(shell.run(run), List.of()).job();
        return switch (kind) {
            case "workspace" -> new Requirement.OnWorkspace(shell.folder());
            case "conversation" ->
                new Requirement.OnConversation(shell.run(run).record().home());
            case "job" -> new Requirement.OnJob(job.get().id());
            case "ticket" ->
                new Requirement.OnTicket(
                        job.get().board().get(requireNonNull(ticket)).id());
            default ->
                throw new UsageException(
                        "\"" + kind + "\" is not a scope.", "Choose from workspace, conversation, job, ticket.");
        };
    }

    private static String quote(List<String> words) {
        return UsageException.reading(() -> Requirement.checked(String.join(" ", words)));
    }

    private static Requirement.Id entry(String typed) {
        return UsageException.reading(() -> Requirement.Id.parse(typed));
    }

    private void show(Requirement entry) {
        shell.out().print(RequirementView.of(entry).wrappedTo(shell.out().width()));
    }

    private Ledger ledger() {
        return shell.desk().ledger();
    }
}
