package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ToolSpec;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One conversation as the bytes of a request, so that a step encodes only what is new. For one call at a time. */
final class EncodedHistory {
    private final Dialect dialect;
    private final String endpoint;
    private final JsonCodec json;
    private final CallIds ids;
    private final Bytes bytes = new Bytes();
    private final String system;
    private final List<ToolSpec> tools;
    private List<Message> messages = List.of();
    private boolean hasItems;

    EncodedHistory(Dialect dialect, String model, String endpoint, ModelRequest request, JsonCodec json) {
        this.dialect = dialect;
        this.endpoint = endpoint;
        this.json = json;
        this.ids = new CallIds(dialect::accepts);
        this.system = request.system();
        this.tools = request.tools();
        String head = json.write(dialect.head(model, system, tools));
        bytes.append(head.substring(0, head.length() - 1) + ",\"messages\":[");
        dialect.opening(system).forEach(this::add);
    }

    /** Whether the request is what has been encoded, followed by whole exchanges. */
    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as encoding them.
    boolean leadsTo(ModelRequest request) {
        List<Message> next = request.messages();
        int known = messages.size();
        if (next.size() < known || (next.size() > known && next.get(known) instanceof Message.Result)) {
            return false;
        }
        for (int i = 0; i < known; i++) {
            if (next.get(i) != messages.get(i)) {
                return false;
            }
        }
        return system.equals(request.system()) && tools.equals(request.tools());
    }

    /** Encodes the messages past those already held, with or without their opaque parts. */
    void extendTo(List<Message> all, boolean withOriginals) {
        for (int i = messages.size(); i < all.size(); i++) {
            Message message = all.get(i);
            if (message instanceof Message.Reply reply) {
                addExchange(reply, resultsFrom(all, i + 1), withOriginals);
            } else if (!(message instanceof Message.Result)) {
                boolean empty = message.text().isBlank() && message.images().isEmpty();
                add(dialect.user(empty ? "(empty message)" : message.text(), message.images()));
            }
        }
        messages = all;
    }

    /** The whole body. It shares this history's memory, and is good until the next change. */
    ByteBuffer body(Json.Obj options) {
        return bytes.followedBy(
                options.fields().isEmpty() ? "]}" : "]," + json.write(options).substring(1));
    }

    private void addExchange(Message.Reply reply, List<Message.Result> results, boolean withOriginals) {
        if (reply.text().isBlank() && reply.calls().isEmpty()) {
            return;
        }
        Message.Original original = reply.original();
        Json own = withOriginals && original != null && original.endpoint().equals(endpoint)
                ? original.content()
                : Json.Null.INSTANCE;
        dialect.exchange(Exchange.of(reply, own, results, ids, json)).forEach(this::add);
    }

    private static List<Message.Result> resultsFrom(List<Message> all, int start) {
        var results = new ArrayList<Message.Result>();
        for (int i = start; i < all.size() && all.get(i) instanceof Message.Result result; i++) {
            results.add(result);
        }
        return results;
    }

    private void add(Json item) {
        if (hasItems) {
            bytes.write(',');
        }
        bytes.append(json.write(item));
        hasItems = true;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        void append(String text) {
            writeBytes(text.getBytes(UTF_8));
        }

        /** A view with an ending that the next write replaces. */
        ByteBuffer followedBy(String ending) {
            int kept = count;
            append(ending);
            var view = ByteBuffer.wrap(buf, 0, count);
            count = kept;
            return view;
        }
    }
}
