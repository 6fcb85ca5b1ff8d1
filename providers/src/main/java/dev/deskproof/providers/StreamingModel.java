package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.problem.ProblemException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A model that speaks a {@link Dialect} over HTTP and streams its replies as server-sent events. */
final class StreamingModel implements Model {
    /** A request that is turned down costs nothing, so it is put right and sent again, this many times at most. */
    private static final int MOST_AMENDMENTS = 3;

    private final Dialect dialect;
    private final ModelSettings settings;
    private final Address address;
    private final Credentials credentials;
    private final Deadlines deadlines;
    private final Watchdog watchdog;
    private final String endpoint;
    private volatile Json.Obj options;

    /** For requests that a budget limits: these always name a limit, which the server may have had to correct. */
    private volatile Json.Obj limitedOptions;

    private @Nullable Transport transport;

    /** A run's encoded histories. A call takes its model's out while it works, so no two calls share one. */
    private static final class Histories {
        final Map<StreamingModel, EncodedHistory> idle = new ConcurrentHashMap<>();
    }

    StreamingModel(Dialect dialect, ModelSettings settings, Watchdog watchdog) {
        if (settings.model().isBlank()) {
            throw new ProblemException("No model is named.", "Give its name, for example in DESKPROOF_MODEL.");
        }
        requirePositive(settings.contextWindow(), "context window");
        requirePositive(settings.maxOutputTokens(), "output limit");
        this.dialect = dialect;
        this.settings = settings;
        this.watchdog = watchdog;
        this.address = Address.parse(settings.baseUrl(), dialect::path);
        this.credentials = Credentials.of(settings.apiKey(), address, dialect);
        this.deadlines = Deadlines.of(settings, address);
        this.endpoint = settings.model() + " at " + address;
        this.options = dialect.options(settings);
        this.limitedOptions = dialect.options(
                settings.maxOutputTokens() == null
                        ? settings.withMaxOutputTokens(OutputLimit.usual(contextWindow()))
                        : settings);
    }

    private static void requirePositive(@Nullable Integer tokens, String what) {
        if (tokens != null && tokens <= 0) {
            throw new ProblemException(
                    "The " + what + " cannot be " + tokens + " tokens.", "Give a positive number, or leave it unset.");
        }
    }

    @Override
    public String endpoint() {
        return endpoint;
    }

    @Override
    public int contextWindow() {
        return requireNonNullElse(settings.contextWindow(), USUAL_WINDOW);
    }

    @Override
    public Set<String> secrets() {
        return credentials.secrets();
    }

    @Override
    public Message.Reply answer(ModelRequest request, ModelContext context) throws InterruptedException {
        Histories histories = context.runScoped(Histories.class, Histories::new);
        EncodedHistory history = histories.idle.remove(this);
        if (history == null || !history.leadsTo(request)) {
            history = newHistory(request, context);
        }
        history.extendTo(request.messages(), true);
        try {
            boolean reasoningDropped = false;
            for (int amendments = 0; ; amendments++) {
                Integer limit = request.outputLimit();
                Json.Obj sent = limit == null ? options : limitedOptions;
                try {
                    return attempt(history.body(limit == null ? sent : OutputLimit.atMost(sent, limit)), context);
                } catch (ServerError error) {
                    if (amendments == MOST_AMENDMENTS || !error.isBadRequest()) {
                        throw explain(error);
                    }
                    if (!reasoningDropped && dialect.disownsReasoning(error.complaint())) {
                        history = newHistory(request, context);
                        history.extendTo(request.messages(), false);
                        reasoningDropped = true;
                    } else {
                        amend(sent, error, limit != null);
                    }
                }
            }
        } finally {
            histories.idle.put(this, history);
        }
    }

    private EncodedHistory newHistory(ModelRequest request, ModelContext context) {
        return new EncodedHistory(dialect, settings.model(), endpoint, request, context.json());
    }

    private void amend(Json.Obj sent, ServerError error, boolean limited) {
        Json.Obj amended = dialect.amend(sent, error.complaint());
        if (amended.equals(sent) || Fault.of(error) == Fault.TOO_LONG) {
            throw explain(error);
        }
        if (limited) {
            limitedOptions = amended;
        } else {
            options = amended;
        }
    }

    private Message.Reply attempt(ByteBuffer body, ModelContext context) throws ServerError, InterruptedException {
        try (Watchdog.Watch watch = watchdog.watch(deadlines)) {
            try {
                return transport().post(body, context, watch, stream -> read(stream, context, watch));
            } catch (IOException e) {
                if (Thread.interrupted()) {
                    throw new InterruptedException("The call to the model was stopped.");
                }
                throw watch.expired()
                        ? deadlines.missed(address, watch.begun())
                        : NetworkFaults.explain(e, address, context.network(), secrets());
            }
        }
    }

    private Message.Reply read(InputStream stream, ModelContext context, Watchdog.Watch watch)
            throws IOException, ServerError {
        var draft = new ReplyDraft(context, watch::progress);
        ReplyDecoder decoder = dialect.decoder(draft, context.json());
        var events = new EventStream(stream);
        boolean streamed = false;
        for (String data = events.next(); data != null; data = events.next()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            streamed = true;
            try {
                if (decoder.accept(data)) {
                    return draft.toReply(endpoint);
                }
            } catch (JsonException e) {
                throw new IOException("an event was not JSON");
            }
        }
        Json stray = Jsons.parseOrNull(events.strayText(), context.json());
        if (!stray.get("error").isNull()) {
            throw ServerError.inStream(stray, context.json());
        }
        if (!streamed && !events.strayText().isBlank()) {
            throw ServerError.inResponse(200, events.strayText(), name -> "", context.json());
        }
        throw new EOFException("the reply stopped before its end");
    }

    private ModelException explain(ServerError error) {
        return Fault.explain(error, address, secrets());
    }

    /** Made on first use, so that a command that calls no model loads no HTTP client. */
    private synchronized Transport transport() {
        if (transport == null) {
            transport = new Transport(address, credentials.headers());
        }
        return transport;
    }

    @Override
    public synchronized void close() {
        if (transport != null) {
            transport.close();
            transport = null;
        }
    }

    @Override
    public String toString() {
        return endpoint;
    }
}
