package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts tool calls together from fragments, although servers omit, repeat and delay their index, id and name. */
final class ChatCalls {
    private static final long NO_INDEX = -1;

    private final ReplyDraft draft;
    private final JsonCodec json;
    private final List<Call> calls = new ArrayList<>();

    private static final class Call {
        final long index;
        final StringBuilder arguments = new StringBuilder();
        String id = "";
        String name = "";
        Json extra = Json.Null.INSTANCE;

        /** Its name came once more after its latest arguments: either an echo or the start of another call. */
        boolean namedAgain;

        Call(long index) {
            this.index = index;
        }
    }

    ChatCalls(ReplyDraft draft, JsonCodec json) {
        this.draft = draft;
        this.json = json;
    }

    void add(Json fragment) {
        long index = fragment.get("index").longOr(NO_INDEX);
        String id = Jsons.textOf(fragment.get("id"), json);
        String name = fragment.get("function").get("name").text();
        String arguments = Jsons.textOf(fragment.get("function").get("arguments"), json);
        if (id.isEmpty()
                && name.isEmpty()
                && arguments.isEmpty()
                && fragment.get(ChatDialect.EXTRA_CONTENT).isNull()) {
            return;
        }
        Call call = find(index, id);
        if (call == null || (!name.isEmpty() && !call.name.isEmpty() && !name.equals(call.name))) {
            call = open(index);
        } else if ((call.namedAgain || !name.isEmpty()) && arguments.startsWith("{") && isWhole(call)) {
            Call earlier = call;
            call = open(index);
            call.id = earlier.id;
            call.name = earlier.name;
        }
        call.namedAgain = arguments.isEmpty() && (call.namedAgain || name.equals(call.name));
        call.id = call.id.isEmpty() ? draft.counted(id) : call.id;
        call.name = call.name.isEmpty() ? draft.counted(name) : call.name;
        Json extra = fragment.get(ChatDialect.EXTRA_CONTENT);
        if (!extra.isNull()) {
            draft.counted(json.write(extra));
            call.extra = extra;
        }
        call.arguments.append(draft.counted(arguments));
    }

    /** The latest call that agrees with whichever of the index and id are known. */
    private @Nullable Call find(long index, String id) {
        for (Call call : calls.reversed()) {
            boolean sameIndex = index == NO_INDEX || call.index == NO_INDEX || index == call.index;
            if (sameIndex && (id.isEmpty() || call.id.isEmpty() || id.equals(call.id))) {
                return call;
            }
        }
        return null;
    }

    private Call open(long index) {
        draft.countPart();
        calls.add(new Call(index));
        return calls.getLast();
    }

    private boolean isWhole(Call call) {
        String arguments = call.arguments.toString().strip();
        return arguments.endsWith("}") && Jsons.parseOrNull(arguments, json) instanceof Json.Obj;
    }

    /**
     * Adds the calls to the draft, and gives each one's extra content. A call that is sent again under the same index and
     * id is one call: its effect must not happen twice.
     */
    List<Json> finish() {
        var extras = new ArrayList<Json>();
        var seen = new HashSet<List<Object>>();
        for (Call call : calls) {
            String arguments = call.arguments.toString();
            if (seen.add(List.of(call.index, call.id, call.name, arguments))) {
                draft.call(call.id, call.name, arguments);
                extras.add(call.extra);
            }
        }
        return extras;
    }
}
