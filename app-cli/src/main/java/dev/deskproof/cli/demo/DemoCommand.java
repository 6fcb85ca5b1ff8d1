package dev.deskproof.cli.demo;

import dev.deskproof.cli.receipt.ReceiptView;
import dev.deskproof.cli.run.Attendance;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ScriptedModel;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.ReceiptPage;
import dev.deskproof.core.text.ShortIds;
import dev.deskproof.core.text.Texts;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code deskproof demo}: a scripted model drives the real loop, tools and store in a temporary folder. */
@Command
public final class DemoCommand implements Callable<Integer> {
    private static final List<String> FILES = List.of("total.sh", "test.sh");

    private final Shell shell;

    public DemoCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var temporary = new TemporaryFolder("deskproof-demo-")) {
            Path project = Files.createDirectory(temporary.path().resolve("invoice"));
            for (String file : FILES) {
                Files.writeString(project.resolve(file), Texts.of(DemoCommand.class, file) + "\n");
            }
            SqliteStore store = SqliteStore.open(temporary.path().resolve("data"));
            Json script = store.json().parse(Texts.of(DemoCommand.class, "script.json"));
            try (Deskproof desk = Deskproof.builder()
                    .store(store)
                    .model(new ScriptedModel(script.get("replies").items().stream()
                            .map(reply -> reply(reply, store.json()))
                            .toList()))
                    .tools(Tools.standard())
                    .environment(shell.environment())
                    .build()) {
                // Where there is no sandbox the script's own commands would ask.
                desk.approvals()
                        .listen(approval -> desk.approvals().decide(approval.id(), Decision.once(), "the demo"));
                String task = script.get("task").text();
                shell.err()
                        .print(List.of(
                                Line.of(Tone.DIM, script.get("introduction").text()), Line.EMPTY));
                shell.err().print(EventView.said(task));
                Run run = desk.runs()
                        .start(Task.in(project, task)
                                .mode(Mode.AUTO)
                                .doneWhen(Check.command(script.get("check").text())));
                Outcome outcome = new Attendance(shell, desk, false, false).watch(run, 0);
                showReceipt(desk.receipts().of(run.id()), desk.json());
                shell.err()
                        .print(Line.each(
                                Line.EMPTY, Tone.DIM, script.get("ending").text()));
                return Exit.of(outcome);
            }
        }
    }

    /** The page is left among the temporary files, where it outlives the demo. */
    private void showReceipt(Receipt receipt, JsonCodec json) throws IOException {
        Path folder = Path.of(shell.environment().getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir")));
        Path page = Files.writeString(
                Files.createTempFile(folder, "deskproof-receipt-", ".html"), ReceiptPage.of(receipt, json));
        shell.err().print(Line.EMPTY);
        shell.err().print(ReceiptView.of(receipt, shell.err().width()));
        shell.err()
                .print(List.of(
                        Line.EMPTY,
                        Line.of("The receipt as a page to forward:"),
                        Line.of(Tone.ACCENT, page.toUri().toString()),
                        Line.EMPTY));
    }

    private static Message.Reply reply(Json scripted, JsonCodec json) {
        return Message.Reply.of(
                scripted.get("text").text(),
                scripted.get("calls").items().stream()
                        .map(call -> new ToolCall(ShortIds.next('t'), call.at(0).text(), json.write(call.at(1))))
                        .toArray(ToolCall[]::new));
    }
}
