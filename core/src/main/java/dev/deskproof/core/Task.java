package dev.deskproof.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.output.Capture;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.tool.ToolContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What to do, where, and within which limits. Immutable: each method returns a changed copy. */
public final class Task {
    /** The most characters in one message. */
    public static final int LONGEST_MESSAGE = 4_000_000;

    /** Text that comes with a task without being the user's own words. */
    record Attachment(String name, String content) {}

    /** What an edited message takes over from the one that it replaces. */
    record Original(RunRecord run, List<Image> images, List<Message> notices) {}

    /** A run that the program starts: its place, and the run whose limits it has. */
    record Order(RunRecord starter, Post post) {}

    private final String text;
    // These change only on a fresh copy, before it is returned.
    private @Nullable Path folder;
    private @Nullable ConversationId conversation;
    private @Nullable Original original;
    private @Nullable Order order;
    private Demands demands = Demands.NONE;
    private @Nullable Mode mode;
    private @Nullable String key;
    private @Nullable Class<?> resultType;
    private final List<Path> roots = new ArrayList<>();
    private final List<Grant> hosts = new ArrayList<>();
    private final List<Image> images = new ArrayList<>();
    private final List<Attachment> attachments = new ArrayList<>();
    private final Map<String, String> caller = new HashMap<>();

    private Task(String text) {
        this.text = checked(text);
    }

    /** A task in a new conversation, with a new empty folder of its own. */
    public static Task of(String text) {
        return new Task(text);
    }

    /** A task in a new conversation, with an existing folder as its workspace. */
    public static Task in(Path folder, String text) {
        return of(text).copy(task -> task.folder = requireNonNull(folder));
    }

    /**
     * The next message of a conversation. It keeps the last run's mode, roots, hosts and caller values. If that run is
     * unfinished and nobody is working on it, it is given up, and its pending approval is denied. If it left a job open, this task goes on with that.
     */
    public static Task continuing(ConversationId conversation, String text) {
        return of(text).copy(task -> task.conversation = requireNonNull(conversation));
    }

    /** Adds checks. They run once before the work and after each hand-over, and the task is verified once all pass. */
    public Task doneWhen(Check... checks) {
        return demanding(new Demands(List.of(checks), List.of(), List.of(), false, null, Budget.NONE));
    }

    /** Enters the user's words in the ledger for this job, so that they reach every model call as they are. */
    public Task require(String quote) {
        return demanding(
                new Demands(List.of(), List.of(Requirement.checked(quote)), List.of(), false, null, Budget.NONE));
    }

    /** Pins more files, written as in {@code .gitignore}: the checks must also pass with these as they were. */
    public Task protect(String glob) {
        return demanding(new Demands(List.of(), List.of(), List.of(glob), false, null, Budget.NONE));
    }

    /** Goal mode: work goes on until it is approved, blocked or out of budget, and is reviewed where no check decides. */
    public Task untilApproved() {
        return demanding(new Demands(List.of(), List.of(), List.of(), true, null, Budget.NONE));
    }

    /** Has each hand-over that passes its checks reviewed, in a fresh and read-only context. */
    public Task reviewed() {
        return demanding(new Demands(List.of(), List.of(), List.of(), false, Brief.REVIEWER, Budget.NONE));
    }

    /** Limits what the run and those that work for it may spend. Reaching a limit pauses it. */
    public Task budget(Budget limits) {
        return demanding(new Demands(List.of(), List.of(), List.of(), false, null, limits));
    }

    /** How much may run without asking. By default the {@code mode} setting decides, or else {@link Mode#AUTO}. */
    public Task mode(Mode value) {
        return copy(task -> task.mode = value);
    }

    /** Lets commands reach a host, such as {@code repo.example.org}, {@code *.example.org} or {@code localhost:8080}. */
    public Task allowHost(String host) {
        return copy(task -> task.hosts.add(Grant.host(host)));
    }

    /** Lets the run read another folder. */
    public Task allowReading(Path root) {
        return copy(task -> task.roots.add(root));
    }

    /** Starting a task with a key that was used before, by any process, gives the earlier run instead of a new one. */
    public Task idempotencyKey(String value) {
        return copy(task -> task.key = value);
    }

    /** A value for {@link ToolContext#caller}, such as who is asking. It is stored with the run, so pass no secret. */
    public Task caller(String name, String value) {
        return copy(task -> task.caller.put(name, value));
    }

    /** Demands an answer that fits this record, for {@link Outcome#result}. One that does not is sent back. */
    public Task returning(Class<? extends Record> type) {
        return copy(task -> task.resultType = type);
    }

    /** Adds a picture, scaled down if need be. */
    public Task attach(Image image) {
        return copy(task -> task.images.add(image));
    }

    /** Adds text, with secrets masked. If it is long the model sees both ends, and a file with all of it. */
    public Task attach(String name, String content) {
        if (content.indexOf(0) >= 0) {
            throw new ProblemException(
                    name + " is not UTF-8 text.", "Put it in the workspace and name it in the task.");
        }
        if (content.getBytes(UTF_8).length > Capture.FILE_LIMIT) {
            throw new ProblemException(
                    name + " is larger than " + (Capture.FILE_LIMIT >> 20) + " MB.",
                    "Put it in the workspace and name it in the task.");
        }
        return copy(task -> task.attachments.add(new Attachment(name, content)));
    }

    static String checked(String message) {
        if (message.isBlank()) {
            throw new ProblemException("The message is empty.", "Say what to do.");
        }
        if (message.length() > LONGEST_MESSAGE) {
            throw new ProblemException(
                    "The message has over " + LONGEST_MESSAGE + " characters.",
                    "Put the long part in a file and name that.");
        }
        return message;
    }

    static Task ordered(RunRecord starter, Post post, String title, @Nullable ConversationId conversation) {
        return of(title).copy(task -> {
            task.order = new Order(starter, post);
            task.conversation = conversation;
            task.folder = conversation == null ? starter.workspace() : null;
            task.mode = post.role() == Post.Role.REVIEWER ? Mode.READ_ONLY : null;
        });
    }

    Optional<Order> order() {
        return Optional.ofNullable(order);
    }

    Demands demands() {
        return demands;
    }

    private Task demanding(Demands more) {
        return copy(task -> task.demands = demands.and(more));
    }

    Task inPlaceOf(Original replaced, Demands its) {
        return demanding(its).copy(task -> {
            task.original = replaced;
            task.images.addAll(replaced.images());
        });
    }

    Optional<Original> original() {
        return Optional.ofNullable(original);
    }

    String text() {
        return text;
    }

    Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    Optional<ConversationId> conversation() {
        return Optional.ofNullable(conversation);
    }

    Optional<Mode> mode() {
        return Optional.ofNullable(mode);
    }

    Optional<String> key() {
        return Optional.ofNullable(key);
    }

    Optional<Class<?>> resultType() {
        return Optional.ofNullable(resultType);
    }

    List<Path> roots() {
        return roots;
    }

    List<Grant> hosts() {
        return hosts;
    }

    List<Image> images() {
        return images;
    }

    List<Attachment> attachments() {
        return attachments;
    }

    Map<String, String> caller() {
        return caller;
    }

    private Task copy(Consumer<Task> change) {
        var task = new Task(text);
        task.folder = folder;
        task.conversation = conversation;
        task.original = original;
        task.order = order;
        task.demands = demands;
        task.mode = mode;
        task.key = key;
        task.resultType = resultType;
        task.roots.addAll(roots);
        task.hosts.addAll(hosts);
        task.images.addAll(images);
        task.attachments.addAll(attachments);
        task.caller.putAll(caller);
        change.accept(task);
        return task;
    }
}
