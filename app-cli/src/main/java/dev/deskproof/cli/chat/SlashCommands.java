package dev.deskproof.cli.chat;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.transcript.MessageId;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.impl.DefaultParser;

/** What lines that begin with a slash do. */
final class SlashCommands {
    private static final Pattern COMMAND = Pattern.compile("(?s)/([a-z-]+)(?:\\s+(.*?))?\\s*");
    private static final List<String> AS_ON_THE_COMMAND_LINE = List.of(
            "status",
            "runs",
            "jobs",
            "board",
            "accept",
            "drop",
            "checks",
            "diff",
            "undo",
            "redo",
            "versions",
            "receipt",
            "verify",
            "usage",
            "approvals",
            "approve",
            "deny",
            "answer",
            "history",
            "rules",
            "holds",
            "config",
            "doctor");

    private interface Handler {
        void handle(String argument) throws IOException;
    }

    private final Map<String, Handler> handlers = new TreeMap<>();
    private final Chat chat;
    private final Shell shell;
    private boolean quit;

    SlashCommands(Chat chat, Shell shell, BiConsumer<Shell, List<String>> commands) {
        this.chat = chat;
        this.shell = shell;
        Consumer<List<String>> commandLine = words -> commands.accept(shell.hostedBy(chat), words);
        var jobs = new JobSlashCommands(chat, shell, commandLine);
        handlers.put("help", _ -> shell.out().printData(Texts.of(SlashCommands.class, "help.txt")));
        handlers.put("new", _ -> startAfresh());
        handlers.put("open", id -> chat.open(shell.run(id.isEmpty() ? Shell.LAST : id)));
        handlers.put("mode", chat::useMode);
        handlers.put("stop", _ -> chat.working().stop());
        handlers.put("pause", _ -> chat.working().pause());
        Handler resume = more -> {
            if (more.isEmpty()) {
                chat.carryOn(chat.run(), chat.run()::resume);
            } else {
                commandLine.accept(words("resume " + more));
            }
        };
        handlers.put("resume", resume);
        handlers.put("retry", resume);
        handlers.put("goal", jobs::goal);
        handlers.put("check", jobs::check);
        handlers.put("require", jobs::require);
        handlers.put("send-back", jobs::sendBack);
        handlers.put("ledger", jobs::ledger);
        handlers.put("compact", focus -> commandLine.accept(List.of("compact", "--", Shell.LAST, focus)));
        handlers.put("queue", text -> chat.send(text, QueuedMessage.Delivery.AFTER_ANSWER));
        handlers.put("take-back", _ -> takeBack());
        handlers.put("plan", _ -> showPlan());
        handlers.put("fork", this::fork);
        handlers.put("edit", chat::edit);
        handlers.put("show", more -> commandLine.accept(words("show " + more)));
        handlers.put("quit", _ -> quit = true);
        handlers.put("exit", _ -> quit = true);
        AS_ON_THE_COMMAND_LINE.forEach(
                name -> handlers.put(name, more -> commandLine.accept(words(name + " " + more))));
    }

    List<String> names() {
        return List.copyOf(handlers.keySet());
    }

    boolean wantsToQuit() {
        return quit;
    }

    /** False if the line is not a command, such as one that begins with a path. */
    boolean perform(String line) throws IOException {
        Matcher command = COMMAND.matcher(line);
        if (!command.matches()) {
            return false;
        }
        Handler handler = handlers.get(command.group(1));
        if (handler == null) {
            throw new ProblemException(
                    "There is no command /" + command.group(1) + ".",
                    "See /help, or begin with a space to send it as text.");
        }
        shell.out().print(List.of(Line.EMPTY, Line.of(Tone.DIM, "› " + line)));
        handler.handle(requireNonNullElse(command.group(2), ""));
        return true;
    }

    static List<String> words(String line) {
        return new DefaultParser().parse(line.strip(), 0).words();
    }

    private void startAfresh() {
        chat.switchTo(null);
        shell.out().print(Line.of(Tone.DIM, "A new conversation."));
    }

    private void takeBack() {
        List<QueuedMessage> queued = chat.run().queued();
        boolean taken =
                !queued.isEmpty() && chat.run().takeBack(queued.getLast().id());
        shell.out()
                .print(Line.of(
                        Tone.DIM, taken ? "Taken back: " + queued.getLast().text() : "Nothing is queued."));
    }

    private void showPlan() {
        Plan plan = chat.run().record().plan();
        shell.out()
                .print(
                        plan.items().isEmpty()
                                ? List.of(Line.of(Tone.DIM, "The bot has no plan."))
                                : EventView.plan(plan));
    }

    private void fork(String number) {
        chat.requireIdle();
        if (!number.matches("\\d{0,18}")) {
            throw new ProblemException("\"" + number + "\" is not a reply's number.", "/show lists them.");
        }
        MessageId reply = number.isEmpty() ? chat.last(Message.Reply.class) : new MessageId(Long.parseLong(number));
        chat.switchTo(shell.desk().conversations().fork(reply));
        shell.out().print(Line.of(Tone.DIM, "Forked after reply " + reply + ". Files stay as they are."));
    }
}
