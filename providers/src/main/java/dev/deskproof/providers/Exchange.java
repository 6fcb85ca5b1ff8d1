package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A reply and its results, made fit to send: every call has a usable id, name and arguments, and one result.
 *
 * @param original the reply's opaque parts if this endpoint made them; otherwise JSON's null
 */
record Exchange(Message.Reply reply, Json original, List<Call> calls) {
    private static final Pattern UNFIT_IN_NAME = Pattern.compile("[^a-zA-Z0-9_-]");
    private static final int LONGEST_NAME = 64;

    /** A call whose arguments are one JSON object, given both as text and as a value. */
    record Call(String id, String name, String arguments, Json input, Message.Result result) {
        /** Introduces the result's images where they travel apart from it. */
        String caption() {
            return "From the result of " + name + " (" + id + "):";
        }
    }

    static Exchange of(Message.Reply reply, Json original, List<Message.Result> results, CallIds ids, JsonCodec json) {
        var unclaimed = new ArrayList<>(results);
        var calls = new ArrayList<Call>();
        for (ToolCall call : reply.calls()) {
            String arguments = call.arguments().isBlank() ? "{}" : call.arguments();
            Json input = Jsons.parseOrNull(arguments, json);
            if (!(input instanceof Json.Obj)) {
                // Servers parse the history's arguments, and the model should still see what it wrote.
                input = Json.object("invalid_arguments", arguments);
                arguments = json.write(input);
            }
            calls.add(new Call(ids.assign(call.id()), fit(call.name()), arguments, input, claim(call, unclaimed)));
        }
        return new Exchange(reply, original, calls);
    }

    private static Message.Result claim(ToolCall call, List<Message.Result> unclaimed) {
        for (int i = 0; i < unclaimed.size(); i++) {
            if (unclaimed.get(i).callId().equals(call.id())) {
                return unclaimed.remove(i);
            }
        }
        return new Message.Result(call.id(), "This call has no result.", List.of(), true);
    }

    private static String fit(String name) {
        String fit = UNFIT_IN_NAME.matcher(name).replaceAll("_");
        return fit.isEmpty() ? "unnamed" : fit.substring(0, Math.min(fit.length(), LONGEST_NAME));
    }
}
