package dev.deskproof.cli.chat;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.RequirementView;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The slash commands about jobs that take free text. It reaches the job as typed, with no need for quotes.
 *
 * @param commandLine runs a command as on the command line
 */
record JobSlashCommands(Chat chat, Shell shell, Consumer<List<String>> commandLine) {
    private static final Pattern NUMBERED = Pattern.compile("(?s)#?(\\d{1,6})\\s+(.+)");
    private static final Pattern ENTRY = Pattern.compile("(?s)(add|replace\\s+\\S+)\\s+([^-\"].*)");
    private static final Pattern WITH_ID = Pattern.compile("(?s)[rj][a-z0-9]{10}(?<!^[a-z]{11})(\\s.*)?");

    void goal(String text) throws IOException {
        if (text.isEmpty()) {
            commandLine.accept(List.of("board"));
        } else if (text.matches("(pause|resume|clear)( j[a-z0-9]{10})?")) {
            asTyped("goal", text);
        } else {
            chat.setGoal(text);
        }
    }

    /** Checks the work so far or, if there is none, the next task. */
    void check(String text) {
        if (text.isEmpty() || text.startsWith("-") || WITH_ID.matcher(text).matches()) {
            asTyped("check", text);
        } else if (chat.shown().filter(JobSlashCommands::hasWork).isPresent()) {
            commandLine.accept(List.of("check", Shell.LAST, text));
        } else {
            Check check = Check.command(text);
            chat.demand(task -> task.doneWhen(check));
            shell.out().print(Line.of(Tone.DIM, "Your next task is done when that passes."));
        }
    }

    void require(String text) {
        Requirement.checked(text);
        Optional<ConversationId> conversation = chat.conversation();
        if (conversation.isPresent()) {
            Requirement entry =
                    shell.desk().ledger().add(text, new Requirement.OnConversation(conversation.get()), shell.user());
            shell.out().print(RequirementView.of(entry));
        } else {
            chat.demand(task -> task.require(text));
            shell.out().print(Line.of(Tone.DIM, "That is required from your next task on."));
        }
    }

    /** A number at the front names a ticket only where the job has such a piece. */
    void sendBack(String text) {
        if (text.isEmpty()) {
            throw new ProblemException("The bot needs to hear why.", "Type /send-back, then the reason.");
        }
        Matcher numbered = NUMBERED.matcher(text);
        if (WITH_ID.matcher(text).matches()) {
            asTyped("send-back", text);
        } else if (numbered.matches() && isPiece(Integer.parseInt(numbered.group(1)))) {
            commandLine.accept(List.of("send-back", "--", numbered.group(1), numbered.group(2)));
        } else {
            commandLine.accept(List.of("send-back", "--", text));
        }
    }

    void ledger(String text) {
        Matcher entry = ENTRY.matcher(text);
        if (entry.matches()) {
            commandLine.accept(
                    Stream.concat(SlashCommands.words("ledger " + entry.group(1)).stream(), Stream.of(entry.group(2)))
                            .toList());
        } else {
            asTyped("ledger", text);
        }
    }

    private boolean isPiece(int number) {
        return chat.run()
                .job()
                .map(job -> job.board().pieces().size())
                .filter(pieces -> pieces > 0 && number <= pieces)
                .isPresent();
    }

    private static boolean hasWork(Run run) {
        Outcome outcome = run.outcome();
        return outcome.isActive()
                || outcome.ticket().isPresent()
                || !outcome.files().isEmpty();
    }

    private void asTyped(String command, String text) {
        commandLine.accept(SlashCommands.words(command + " " + text));
    }
}
