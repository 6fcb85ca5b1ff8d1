package dev.deskproof.cli.status;

import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.Status;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deskproof status}. */
@Command
public final class StatusCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--all")
    private boolean all;

    @Option(names = "--json", descriptionKey = "object.json")
    private boolean json;

    public StatusCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Status status = shell.desk().status();
        if (json) {
            JsonView.print(
                    Json.object(
                            "approvals",
                                    status.approvals().stream()
                                            .map(JsonView::of)
                                            .toList(),
                            "to_confirm",
                                    status.toConfirm().stream()
                                            .map(Requirement::toJson)
                                            .toList(),
                            "work",
                                    status.work().stream()
                                            .map(StatusCommand::json)
                                            .toList()),
                    shell.desk().json(),
                    shell.out());
        } else {
            shell.out().print(new StatusView(shell, status).lines(all));
        }
        return Exit.OK;
    }

    private static Json json(Status.Work work) {
        return Json.object(
                "run", JsonView.of(work.lead()),
                "needs_user", work.needsUser(),
                "cut_off", work.cutOff(),
                "job",
                        work.board()
                                .map(board -> board.whole().id().job().value())
                                .orElse(null),
                "tickets",
                        work.board().map(Board::tickets).orElse(List.of()).stream()
                                .map(Ticket::toJson)
                                .toList(),
                "helpers", work.helpers().stream().map(JsonView::of).toList(),
                "failing",
                        work.failing().entrySet().stream()
                                .flatMap(ticket -> ticket.getValue().stream()
                                        .map(result -> result.toJson().with("ticket", ticket.getKey())))
                                .toList(),
                "cost", work.spent().toJson());
    }
}
