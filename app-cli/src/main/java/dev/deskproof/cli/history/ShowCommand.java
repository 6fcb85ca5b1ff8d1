package dev.deskproof.cli.history;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.core.Follower;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof show}. */
@Command
public final class ShowCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private String typed = Shell.LAST;

    @Option(names = {"-f", "--follow"})
    private boolean follow;

    @Option(names = "--full")
    private boolean full;

    @Option(names = "--json")
    private boolean json;

    public ShowCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws InterruptedException {
        Run run = shell.run(typed);
        if (!json) {
            RunRecord record = run.record();
            String where = String.join(
                    " · ",
                    record.assignment().workspace().toString(),
                    record.assignment().endpoint(),
                    Labels.of(record.profile().mode()));
            shell.out().print(Line.of(Tone.DIM, where));
        }
        var view = new EventView(shell.desk(), shell.out()::width, full);
        Consumer<RunEvent> show = json ? event -> print(JsonView.of(event, run.id())) : event -> show(event, view);
        try (Follower follower = run.follow(0)) {
            follower.drain(show);
            Outcome outcome = follow ? follower.await(show) : run.outcome();
            if (json) {
                print(JsonView.of(outcome));
            } else {
                shell.out()
                        .print(new OutcomeView(
                                        shell.desk(), outcome, shell.out().width())
                                .all(shell));
            }
        }
        return Exit.OK;
    }

    private void print(Json value) {
        JsonView.print(value, shell.desk().json(), shell.out());
    }

    private void show(RunEvent event, EventView view) {
        Screen out = shell.out();
        switch (event) {
            case RunEvent.MessageAdded(var id, Message.User user) -> {
                out.print(List.of(Line.EMPTY, Line.of(Tone.DIM, "message " + id)));
                out.print(EventView.said(user.text()));
            }
            case RunEvent.MessageAdded(var id, Message.Reply reply) -> {
                out.print(List.of(Line.EMPTY, Line.of(Tone.DIM, "reply " + id)));
                out.print(Line.each(Line.EMPTY, Tone.DIM, full ? reply.reasoning() : ""));
                out.print(new Markdown(reply.text(), out.width()).lines());
            }
            default -> {}
        }
        out.print(view.of(event));
    }
}
