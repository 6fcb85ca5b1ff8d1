package dev.deskproof.providers;

import static dev.deskproof.providers.LoopbackServer.events;
import static dev.deskproof.providers.LoopbackServer.status;
import static dev.deskproof.providers.LoopbackServer.stream;
import static dev.deskproof.providers.TestContext.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ToolCall;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnthropicTest extends ProtocolContract {
    private static String block(int index, String fields) {
        return events("{'type':'content_block_start','index':" + index + ",'content_block':{" + fields + "}}");
    }

    private static String delta(int index, String fields) {
        return events("{'type':'content_block_delta','index':" + index + ",'delta':{" + fields + "}}");
    }

    @Override
    Dialect dialect() {
        return new AnthropicDialect();
    }

    @Override
    String opening() {
        return events("{'type':'message_start','message':{'usage':{'input_tokens':10,'output_tokens':1,"
                        + "'cache_read_input_tokens':60,'cache_creation_input_tokens':30}}}")
                + block(0, "'type':'text','text':''");
    }

    @Override
    String keepAlive() {
        return "event: ping\n" + events("{'type':'ping'}");
    }

    @Override
    String text(String piece) {
        return delta(0, "'type':'text_delta','text':'" + piece + "'");
    }

    @Override
    String call(int index, String id, String name) {
        return block(index, "'type':'tool_use','id':'%s','name':'%s','input':{}".formatted(id, name))
                + delta(index, "'type':'input_json_delta','partial_json':'{\\'n\\''")
                + delta(index, "'type':'input_json_delta','partial_json':':" + index + "}'");
    }

    @Override
    String closing(Message.Ending ending) {
        String reason = switch (ending) {
            case COMPLETE -> "end_turn";
            case TRUNCATED -> "max_tokens";
            case REFUSED -> "refusal";
        };
        return events(
                "{'type':'message_delta','delta':{'stop_reason':'" + reason
                        + "'},'usage':{'input_tokens':null,'output_tokens':7}}",
                "{'type':'message_stop'}");
    }

    @Override
    String thoughtfulCall() {
        return opening()
                + block(1, "'type':'thinking','thinking':''")
                + delta(1, "'type':'thinking_delta','thinking':'Hmm.'")
                + delta(1, "'type':'signature_delta','signature':'SIGNED'")
                + block(2, "'type':'text','text':'Reading.'")
                + block(3, "'type':'redacted_thinking','data':'opaque'")
                + call(4, "a", "read")
                + closing(Message.Ending.COMPLETE);
    }

    @Override
    List<String> sentIds() {
        return Stream.of("id", "tool_use_id")
                .flatMap(field -> sentMessages().stream()
                        .flatMap(message -> message.get("content").items().stream())
                        .map(block -> block.get(field).text()))
                .filter(id -> !id.isEmpty())
                .toList();
    }

    @Test
    void writesTheWholeRequestWithNoEmptyBlock() throws Exception {
        server.answers(stream(says("ok")));

        ask(
                new Message.User("", List.of(PICTURE)),
                Message.Reply.of(
                        "\n",
                        new ToolCall("a", "read", "{}"),
                        new ToolCall("b", "read", ""),
                        new ToolCall("c", "read", "{")),
                result("a", "one", PICTURE),
                result("b", ""),
                new Message.Result("c", "Bad.", List.of(PICTURE), true),
                Message.Reply.of(""),
                new Message.Notice("It is noon."));

        assertThat(server.requests.getLast().line()).isEqualTo("POST /v1/messages HTTP/1.1");
        assertThat(server.requests.getLast().headers())
                .containsEntry("x-api-key", KEY)
                .containsEntry("anthropic-version", "2023-06-01");
        assertThat(sent()).isEqualTo(json("""
                {'model':'test-model','stream':true,'max_tokens':32000,'cache_control':{'type':'ephemeral'},
                 'system':[{'type':'text','text':'Be brief.','cache_control':{'type':'ephemeral'}}],
                 'tools':[{'name':'read','description':'Reads a file','input_schema':{'type':'object','properties':{}}}],
                 'messages':[
                  {'role':'user','content':[IMAGE]},
                  {'role':'assistant','content':[
                    {'type':'tool_use','id':'a','name':'read','input':{}},
                    {'type':'tool_use','id':'b','name':'read','input':{}},
                    {'type':'tool_use','id':'c','name':'read','input':{'invalid_arguments':'{'}}]},
                  {'role':'user','content':[
                    {'type':'tool_result','tool_use_id':'a','content':'one'},
                    {'type':'tool_result','tool_use_id':'b'},
                    {'type':'tool_result','tool_use_id':'c','is_error':true,'content':'Bad.'}]},
                  {'role':'user','content':[
                    {'type':'text','text':'From the result of read (a):'},IMAGE,
                    {'type':'text','text':'From the result of read (c):'},IMAGE]},
                  {'role':'user','content':[{'type':'text','text':'It is noon.'}]}]}""".replace(
                        "IMAGE",
                        "{'type':'image','source':{'type':'base64','media_type':'image/png','data':'iVBORw0KGgo='}}")));
    }

    @Test
    void replaysThinkingUnchangedAndInOrder() throws Exception {
        ask(HELLO, replyTo(thoughtfulCall()), result("a", "ok"));

        assertThat(sentMessages().get(1).get("content")).isEqualTo(json("""
                [{'type':'thinking','thinking':'Hmm.','signature':'SIGNED'},{'type':'text','text':'Reading.'},
                 {'type':'redacted_thinking','data':'opaque'},{'type':'tool_use','id':'a','name':'read','input':{'n':4}}]"""));
    }

    @Test
    void leavesOutThinkingThatWasCutOff() throws Exception {
        String cut = opening()
                + text("So")
                + block(1, "'type':'thinking','thinking':'Hm'")
                + closing(Message.Ending.TRUNCATED);

        ask(HELLO, replyTo(cut), HELLO);

        assertThat(sentMessages().get(1).get("content")).isEqualTo(json("[{'type':'text','text':'So'}]"));
    }

    @Test
    void learnsALowerOutputLimitAndThatTheServerTakesNoTopLevelMarker() throws Exception {
        server.answers(
                status(
                        400,
                        "{'error':{'message':'max_tokens: 32000 > 8192, the most allowed for model-9999-20241022'}}"),
                status(400, "{'error':{'message':'cache_control: Extra inputs are not permitted'}}"),
                stream(says("ok")));

        ask(HELLO);
        ask(HELLO);

        assertThat(server.requests).hasSize(4);
        assertThat(sent().fields()).containsEntry("max_tokens", Json.of(8192)).doesNotContainKey("cache_control");
    }

    @Test
    void aFullWindowIsNotTakenForAnOutputLimit() throws Exception {
        String full = "{'error':{'message':'input length and max_tokens exceed context limit: 9000 + 32000 > 40000'}}";

        assertThat(failure(status(400, full)).kind()).isEqualTo(ModelException.Kind.TOO_LONG);
        replyTo(says("ok"));
        assertThat(sent().get("max_tokens")).isEqualTo(Json.of(32_000));
    }
}
