package dev.deskproof.cli.approval;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof answer}. */
@Command
public final class AnswerCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", paramLabel = "ID")
    private String id = "";

    @Parameters(index = "1..*", paramLabel = "TEXT")
    private List<String> words = new ArrayList<>();

    @Option(names = "--skip")
    private boolean skip;

    @Mixin
    private Attending attending = new Attending();

    public AnswerCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (skip != words.isEmpty()) {
            throw new UsageException("Give either an answer or --skip.", "An option's number is an answer too.");
        }
        Approval question = shell.desk().approvals().find(id);
        if (question.kind() != Approval.Kind.QUESTION) {
            throw new UsageException(
                    question.id() + " is not a question.",
                    "Use: deskproof " + String.join(", or ", ApprovalView.commands(question)));
        }
        return attending.decide(
                shell, question, skip ? Decision.skip() : TypedDecision.answer(String.join(" ", words), question));
    }
}
