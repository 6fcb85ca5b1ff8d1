package dev.deskproof.cli.chat;

import dev.deskproof.cli.run.Limits;
import dev.deskproof.cli.run.Mentions;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Host;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One conversation at a time: decides whether a typed line is a new task, steering, or the reply to an approval. */
final class Chat implements Host, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Shell shell;
    private final Deskproof desk;
    private final Window window;
    private final Limits limits;
    private final Display display;
    private @Nullable ConversationId conversation;
    private @Nullable Run run;
    private volatile Mode mode;

    /** What the next task is to be held to. */
    private UnaryOperator<Task> demands = UnaryOperator.identity();

    Chat(Shell shell, Window window, Limits limits) {
        this.shell = shell;
        this.desk = shell.desk();
        this.window = window;
        this.limits = limits;
        this.mode =
                limits.mode().orElseGet(() -> desk.settings().in(shell.folder()).mode());
        this.display = new Display(shell, window, () -> mode);
        display.start();
    }

    void say(String text) throws IOException {
        Optional<Approval> asked = display.asked();
        if (asked.isPresent() && replyTo(asked.get(), text)) {
            return;
        }
        Optional<Supplier<Optional<Run>>> answer = display.question().flatMap(question -> question.answer(text));
        if (answer.isEmpty()) {
            send(text, QueuedMessage.Delivery.NEXT_STEP);
            return;
        }
        requireItsMode(run());
        window.print(Line.of(Tone.DIM, "› " + text));
        answer.get().get().ifPresentOrElse(this::attach, display::dropQuestion);
    }

    /** Holds the next task to something more. */
    void demand(UnaryOperator<Task> more) {
        UnaryOperator<Task> earlier = demands;
        demands = task -> more.apply(earlier.apply(task));
    }

    /** Starts a task that is worked on until it is approved. */
    void setGoal(String text) throws IOException {
        requireIdle();
        start(next(text).untilApproved(), text);
    }

    void send(String text, QueuedMessage.Delivery delivery) throws IOException {
        Run before = run;
        attach(desk.runs().send(dressed(next(text), text), delivery));
        if (before == null || !before.id().equals(run().id())) {
            demands = UnaryOperator.identity();
        }
    }

    private Task next(String text) {
        return conversation == null ? Task.in(shell.folder(), text) : Task.continuing(conversation, text);
    }

    private void start(Task task, String text) throws IOException {
        attach(desk.runs().start(dressed(task, text)));
        demands = UnaryOperator.identity();
    }

    /** Resends the user's last message with another text. */
    void edit(String text) throws IOException {
        requireIdle();
        start(desk.conversations().edit(last(Message.User.class), text), text);
    }

    @Override
    public void carryOn(Run subject, Supplier<Run> how) {
        Run lead = desk.runs().get(subject.record().lead());
        if (!lead.conversation().equals(conversation)) {
            requireIdle();
        }
        requireItsMode(lead);
        attach(how.get());
    }

    /** A run keeps its mode, so one at rest is carried on only while that is the one that the chat shows. */
    private void requireItsMode(Run subject) {
        Mode its = subject.record().profile().mode();
        if (its != mode && !subject.outcome().isActive()) {
            throw new ProblemException(
                    "That run's mode is " + Labels.of(its) + ".",
                    "Switch with /mode " + Labels.of(its) + " or, to go on in " + Labels.of(mode)
                            + ", send a message.");
        }
    }

    private Task dressed(Task task, String text) throws IOException {
        return Mentions.attach(
                limits.applyTo(demands.apply(task), shell.folder()).mode(mode), text, shell);
    }

    private boolean replyTo(Approval approval, String text) {
        Optional<String> draft = TypedDecision.draft(text, approval, desk.json());
        draft.ifPresent(window::offer);
        Optional<Decision> decision = TypedDecision.parse(text, approval, desk.json());
        decision.ifPresent(decided -> desk.approvals().decide(approval.id(), decided, shell.user()));
        display.paint();
        return draft.isPresent() || decision.isPresent();
    }

    /** Stops the run, and says whether one was at work. */
    boolean stop() {
        Optional<Run> working = active();
        working.ifPresent(Run::stop);
        return working.isPresent();
    }

    /**
     * The run at work.
     *
     * @throws ProblemException if there is none
     */
    Run working() {
        return active().orElseThrow(() -> new ProblemException("No run is at work.", ""));
    }

    /** Shows an earlier run, and goes on in its conversation. */
    void open(Run earlier) {
        requireIdle();
        mode = limits.mode().orElse(earlier.record().profile().mode());
        attach(earlier);
    }

    /** The next message goes to this conversation, or to a new one. */
    void switchTo(@Nullable ConversationId other) {
        requireIdle();
        if (conversation != null) {
            demands = UnaryOperator.identity();
        }
        conversation = other;
        run = null;
        display.show(null);
    }

    private void attach(Run next) {
        if (run == null || !run.id().equals(next.id())) {
            run = next;
            conversation = next.conversation();
            display.show(next);
        }
        display.paint();
    }

    /** Sets the mode of the runs to come, or with no label only shows it. */
    void useMode(String label) {
        mode = label.isEmpty() ? mode : Labels.parse(Mode.class, label);
        window.print(Line.of(Tone.DIM, "The mode is " + Labels.of(mode) + "."));
        if (active().filter(working -> working.record().profile().mode() != mode)
                .isPresent()) {
            window.print(Line.of(
                    Tone.WARNING, "The run at work keeps its mode. To change that now, stop it and send a message."));
        }
    }

    Optional<Run> shown() {
        return Optional.ofNullable(run);
    }

    Optional<ConversationId> conversation() {
        return Optional.ofNullable(conversation);
    }

    @Override
    public Run run() {
        if (run == null) {
            throw new ProblemException("There is no run in this chat yet.", "Say what to do first.");
        }
        return run;
    }

    /** The number of the conversation's last message of a kind. */
    MessageId last(Class<? extends Message> kind) {
        return desk.conversations().transcript(run().conversation()).reversed().stream()
                .filter(entry -> kind.isInstance(entry.message()))
                .map(TranscriptEntry::id)
                .findFirst()
                .orElseThrow(() -> new ProblemException("There is no such message yet.", "/show lists the messages."));
    }

    void requireIdle() {
        if (active().isPresent()) {
            throw new ProblemException("A run is at work.", "Stop it first, with Ctrl-C.");
        }
    }

    /** Stops a run that is working here, leaving one that only waits. Gives the run to come back to. */
    Optional<RunId> leave() throws InterruptedException {
        Run last = run;
        if (last != null && last.record().state().isUnderWay() && !last.isOwnedElsewhere()) {
            last.stop();
            last.await(PATIENCE);
        }
        display.paint();
        return Optional.ofNullable(last).map(Run::id);
    }

    private Optional<Run> active() {
        return Optional.ofNullable(run).filter(current -> current.outcome().isActive());
    }

    @Override
    public void close() {
        display.close();
    }
}
