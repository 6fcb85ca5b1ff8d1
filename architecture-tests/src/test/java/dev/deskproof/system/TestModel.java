package dev.deskproof.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.text.ShortIds;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Plays its steps in order, repeating the last, and keeps every request. Like a real server it insists on paired calls. */
final class TestModel implements Model {
    interface Step {
        Message.Reply play(ModelRequest request, ModelContext context) throws InterruptedException;
    }

    final List<ModelRequest> requests = new CopyOnWriteArrayList<>();
    /** The program's own calls, which have no tools. */
    final List<ModelRequest> asides = new CopyOnWriteArrayList<>();

    Step aside = says("A summary.");
    String endpoint = "test model";
    int window = USUAL_WINDOW;
    Price price;
    private final List<Step> steps = new CopyOnWriteArrayList<>();
    private final AtomicInteger played = new AtomicInteger();

    void plays(Step... more) {
        steps.addAll(List.of(more));
    }

    static Step reply(Message.Reply reply) {
        return (_, context) -> {
            context.text(reply.text());
            return reply;
        };
    }

    static Step says(String text) {
        return reply(Message.Reply.of(text));
    }

    /** Tool names and arguments in turn. Arguments use single quotes for double ones. */
    static Step calls(String... toolsAndArguments) {
        return reply(calling(toolsAndArguments));
    }

    static Message.Reply calling(String... toolsAndArguments) {
        return Message.Reply.of(
                "",
                IntStream.range(0, toolsAndArguments.length / 2)
                        .mapToObj(i -> new ToolCall(
                                ShortIds.next('t'),
                                toolsAndArguments[2 * i],
                                toolsAndArguments[2 * i + 1].replace('\'', '"')))
                        .toArray(ToolCall[]::new));
    }

    static Step bash(String command) {
        return calls("bash", "{'command':'" + command + "'}");
    }

    static Step writes(String path, String content) {
        return calls("write", "{'path':'" + path + "','content':'" + content + "'}");
    }

    /** All that a request says to the model. */
    static String textOf(ModelRequest request) {
        return request.system() + "\n"
                + request.messages().stream().map(Message::text).collect(joining("\n"));
    }

    /** The last thing that the model was told. */
    String lastHeard() {
        return requests.getLast().messages().getLast().text();
    }

    static Step fails(ModelException.Kind kind, Duration retryAfter) {
        return (_, _) -> {
            throw new ModelException(kind, new Problem("It went wrong.", "Mend it."), retryAfter, null);
        };
    }

    /** The results in the last request. */
    List<String> results() {
        return texts(Message.Result.class);
    }

    List<String> texts(Class<? extends Message> kind) {
        return requests.getLast().messages().stream()
                .filter(kind::isInstance)
                .map(Message::text)
                .toList();
    }

    @Override
    public String endpoint() {
        return endpoint;
    }

    @Override
    public int contextWindow() {
        return window;
    }

    @Override
    public Optional<Price> price() {
        return Optional.ofNullable(price);
    }

    @Override
    public Set<String> secrets() {
        return Set.of("fake-model-key-5519");
    }

    @Override
    public Message.Reply answer(ModelRequest request, ModelContext context) throws InterruptedException {
        requirePairedCalls(request);
        if (request.tools().isEmpty()) {
            asides.add(request);
            return aside.play(request, context);
        }
        requests.add(request);
        return steps.get(Math.min(played.getAndIncrement(), steps.size() - 1)).play(request, context);
    }

    static void requirePairedCalls(ModelRequest request) {
        Deque<String> unanswered = new ArrayDeque<>();
        for (Message message : request.messages()) {
            if (message instanceof Message.Result result) {
                assertThat(unanswered.poll()).isEqualTo(result.callId());
            } else {
                assertThat(unanswered).isEmpty();
                if (message instanceof Message.Reply reply) {
                    reply.calls().forEach(call -> unanswered.add(call.id()));
                }
            }
        }
        assertThat(unanswered).isEmpty();
    }
}
