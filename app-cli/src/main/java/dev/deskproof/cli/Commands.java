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
import dev.deskproof.cli.history.HistoryCommand;
import dev.deskproof.cli.history.RunsCommand;
import dev.deskproof.cli.history.ShowCommand;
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

    Commands(Shell shell) {
        this.shell = shell;
        commands.put("chat", () -> new ChatCommand(shell, Main::run));
        commands.put("run", () -> new RunCommand(shell));
        commands.put("resume", () -> new ResumeCommand(shell));
        commands.put("stop", () -> new HaltCommand(shell, Hold.Kind.STOP));
        commands.put("pause", () -> new HaltCommand(shell, Hold.Kind.PAUSE));
        commands.put("holds", () -> new HoldsCommand(shell));
        commands.put("steer", () -> new SteerCommand(shell));
        commands.put("queue", () -> new QueueCommand(shell));
        commands.put("fork", () -> new ForkCommand(shell));
        commands.put("resend", () -> new ResendCommand(shell));
        commands.put("approvals", () -> new ApprovalsCommand(shell));
        commands.put("approve", () -> new ApproveCommand(shell));
        commands.put("deny", () -> new DenyCommand(shell));
        commands.put("answer", () -> new AnswerCommand(shell));
        commands.put("rules", () -> new RulesCommand(shell));
        commands.put("runs", () -> new RunsCommand(shell));
        commands.put("show", () -> new ShowCommand(shell));
        commands.put("history", () -> new HistoryCommand(shell));
        commands.put("config", () -> new ConfigCommand(shell));
        commands.put("doctor", () -> new DoctorCommand(shell));
        commands.put("demo", () -> new DemoCommand(shell));
        commands.put("completion", () -> new CompletionCommand(shell));
        commands.put("help", HelpCommand::new);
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
        return root.setResourceBundle(ResourceBundle.getBundle("dev.deskproof.cli.help", Locale.ROOT))
                .registerConverter(Mode.class, label(Mode.class))
                .registerConverter(Risk.class, label(Risk.class))
                .registerConverter(Grant.Kind.class, label(Grant.Kind.class))
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setUsageHelpWidth(100)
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
