package dev.deskproof.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.approval.AnswerCommand;
import dev.deskproof.cli.approval.ApprovalsCommand;
import dev.deskproof.cli.approval.ApproveCommand;
import dev.deskproof.cli.approval.DenyCommand;
import dev.deskproof.cli.approval.RulesCommand;
import dev.deskproof.cli.chat.ChatCommand;
import dev.deskproof.cli.demo.DemoCommand;
import dev.deskproof.cli.files.DiffCommand;
import dev.deskproof.cli.files.UndoCommand;
import dev.deskproof.cli.files.VersionsCommand;
import dev.deskproof.cli.history.HistoryCommand;
import dev.deskproof.cli.history.RunsCommand;
import dev.deskproof.cli.history.ShowCommand;
import dev.deskproof.cli.job.AcceptCommand;
import dev.deskproof.cli.job.BoardCommand;
import dev.deskproof.cli.job.CheckCommand;
import dev.deskproof.cli.job.ChecksCommand;
import dev.deskproof.cli.job.DropCommand;
import dev.deskproof.cli.job.GoalCommand;
import dev.deskproof.cli.job.JobsCommand;
import dev.deskproof.cli.job.LedgerCommand;
import dev.deskproof.cli.job.SendBackCommand;
import dev.deskproof.cli.receipt.ReceiptCommand;
import dev.deskproof.cli.receipt.VerifyCommand;
import dev.deskproof.cli.run.CompactCommand;
import dev.deskproof.cli.run.ForkCommand;
import dev.deskproof.cli.run.HaltCommand;
import dev.deskproof.cli.run.HoldsCommand;
import dev.deskproof.cli.run.QueueCommand;
import dev.deskproof.cli.run.ResendCommand;
import dev.deskproof.cli.run.ResumeCommand;
import dev.deskproof.cli.run.RunCommand;
import dev.deskproof.cli.run.SteerCommand;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.setup.CompletionCommand;
import dev.deskproof.cli.setup.ConfigCommand;
import dev.deskproof.cli.setup.DoctorCommand;
import dev.deskproof.cli.setup.HelpCommand;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.status.StatusCommand;
import dev.deskproof.cli.status.UsageCommand;
import dev.deskproof.cli.view.ProblemView;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The list of commands. Picocli inspects every command that it is given, so it gets only the one asked for. */
final class Commands {
    private static final Set<String> ROOT_OPTIONS = Set.of("-h", "--help", "-V", "--version");
    private static final Set<String> NEEDING_NO_STORE = Set.of("demo", "completion", "help");

    private final Shell shell;
    private final Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    private final SequencedMap<String, List<String>> groups = new LinkedHashMap<>();

    Commands(Shell shell) {
        this.shell = shell;
        group("work");
        add("chat", () -> new ChatCommand(shell, Main::run));
        add("run", () -> new RunCommand(shell));
        add("status", () -> new StatusCommand(shell));
        add("resume", () -> new ResumeCommand(shell));
        add("stop", () -> new HaltCommand(shell, Hold.Kind.STOP));
        add("pause", () -> new HaltCommand(shell, Hold.Kind.PAUSE));
        add("holds", () -> new HoldsCommand(shell));
        group("talk");
        add("steer", () -> new SteerCommand(shell));
        add("queue", () -> new QueueCommand(shell));
        add("fork", () -> new ForkCommand(shell));
        add("resend", () -> new ResendCommand(shell));
        add("compact", () -> new CompactCommand(shell));
        group("decide");
        add("approvals", () -> new ApprovalsCommand(shell));
        add("approve", () -> new ApproveCommand(shell));
        add("deny", () -> new DenyCommand(shell));
        add("answer", () -> new AnswerCommand(shell));
        add("rules", () -> new RulesCommand(shell));
        group("jobs");
        add("jobs", () -> new JobsCommand(shell));
        add("board", () -> new BoardCommand(shell));
        add("accept", () -> new AcceptCommand(shell));
        add("send-back", () -> new SendBackCommand(shell));
        add("drop", () -> new DropCommand(shell));
        add("goal", () -> new GoalCommand(shell));
        add("ledger", () -> new LedgerCommand(shell));
        group("proof");
        add("check", () -> new CheckCommand(shell));
        add("checks", () -> new ChecksCommand(shell));
        add("receipt", () -> new ReceiptCommand(shell));
        add("verify", () -> new VerifyCommand(shell));
        group("files");
        add("diff", () -> new DiffCommand(shell));
        add("undo", () -> new UndoCommand(shell, UndoCommand.Way.UNDO));
        add("redo", () -> new UndoCommand(shell, UndoCommand.Way.REDO));
        add("versions", () -> new VersionsCommand(shell));
        group("past");
        add("runs", () -> new RunsCommand(shell));
        add("show", () -> new ShowCommand(shell));
        add("history", () -> new HistoryCommand(shell));
        add("usage", () -> new UsageCommand(shell));
        group("setup");
        add("config", () -> new ConfigCommand(shell));
        add("doctor", () -> new DoctorCommand(shell));
        add("demo", () -> new DemoCommand(shell));
        add("completion", () -> new CompletionCommand(shell));
        add("help", HelpCommand::new);
    }

    private void group(String name) {
        groups.put(name, new ArrayList<>());
    }

    private void add(String name, Supplier<Object> command) {
        commands.put(name, command);
        groups.lastEntry().getValue().add(name);
    }

    int execute(List<String> given) {
        var args = new ArrayList<>(given);
        int at = commandPosition(args);
        if (at == args.size() || (args.get(at).startsWith("-") && !ROOT_OPTIONS.contains(args.get(at)))) {
            args.add(at, "chat");
        }
        String name = args.get(at);
        if (name.equals("--version") || name.equals("-V")) {
            shell.out()
                    .print(Line.of("Deskproof "
                            + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")));
            return Exit.OK;
        }
        boolean alone = commands.containsKey(name) && !name.equals("completion") && !name.equals("help");
        if (alone && !NEEDING_NO_STORE.contains(name) && !args.contains("--help") && !args.contains("-h")) {
            shell.openDeskAhead();
        }
        return commandLine(alone ? Set.of(name) : commands.keySet()).execute(args.toArray(String[]::new));
    }

    private static int commandPosition(List<String> args) {
        int at = 0;
        while (at < args.size() && args.get(at).startsWith("-C")) {
            at += args.get(at).equals("-C") ? 2 : 1;
        }
        return at > args.size() ? args.size() - 1 : at;
    }

    private CommandLine commandLine(Set<String> names) {
        var root = new CommandLine(new Root(shell));
        names.forEach(name ->
                root.addSubcommand(name, requireNonNull(commands.get(name)).get()));
        new HelpLayout(groups).applyTo(root);
        return root.setResourceBundle(ResourceBundle.getBundle("dev.deskproof.cli.help", Locale.ROOT))
                .registerConverter(Mode.class, label(Mode.class))
                .registerConverter(Risk.class, label(Risk.class))
                .registerConverter(Grant.Kind.class, label(Grant.Kind.class))
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setUsageHelpWidth(Math.clamp(shell.out().width() - 1, 60, 100))
                .setUsageHelpLongOptionsMaxWidth(24)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        shell.out().hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setOut(shell.out().writer())
                .setErr(shell.err().writer())
                .setParameterExceptionHandler((mistake, args) -> wrongUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
    }

    private static <E extends Enum<E>> CommandLine.ITypeConverter<E> label(Class<E> type) {
        return text -> {
            try {
                return Labels.parse(type, text);
            } catch (ProblemException e) {
                throw new CommandLine.TypeConversionException(e.problem().toString());
            }
        };
    }

    private int wrongUsage(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String remedy = "See `" + command.qualifiedName() + " --help`.";
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched) {
            if (command.parent() == null
                    && String.join(" ", unmatched.getUnmatched()).contains(" ")) {
                remedy = "If that is a task, use: deskproof run TASK";
            }
            if (!unmatched.getSuggestions().isEmpty()
                    && !unmatched.getUnmatched().getFirst().contains(" ")) {
                remedy = "Did you mean " + unmatched.getSuggestions().getFirst() + "? " + remedy;
            }
        }
        shell.err().print(ProblemView.of(new Problem(String.valueOf(mistake.getMessage()), remedy)));
        return Exit.USAGE;
    }

    private int failed(Exception failure) {
        shell.err().print(shell.isTerminated() ? List.of() : ProblemView.of(failure));
        return failure instanceof UsageException ? Exit.USAGE : Exit.FAILED;
    }

    @Command(name = "deskproof")
    static final class Root {
        private final Shell shell;

        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                scope = CommandLine.ScopeType.INHERIT)
        boolean help;

        @Option(
                names = {"-V", "--version"},
                versionHelp = true)
        boolean version;

        Root(Shell shell) {
            this.shell = shell;
        }

        @Option(names = "-C", paramLabel = "DIR", scope = CommandLine.ScopeType.INHERIT)
        void workspace(@Nullable Path folder) {
            if (folder != null) {
                shell.moveTo(folder);
            }
        }
    }
}
