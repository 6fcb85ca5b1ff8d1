package dev.deskproof.providers;

import static dev.deskproof.providers.LoopbackServer.events;
import static dev.deskproof.providers.LoopbackServer.status;
import static dev.deskproof.providers.LoopbackServer.stream;
import static dev.deskproof.providers.TestContext.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTest extends ProtocolContract {
    private static final String DONE = events("{'choices':[{'delta':{},'finish_reason':'stop'}]}", "[DONE]");

    static String delta(String fields) {
        return events("{'choices':[{'delta':{" + fields + "}}]}");
    }

    @Override
    Dialect dialect() {
        return new ChatDialect();
    }

    @Override
    String opening() {
        return events("{'choices':[]}") + keepAlive();
    }

    @Override
    String keepAlive() {
        return delta("'role':'assistant','content':''");
    }

    @Override
    String text(String piece) {
        return delta("'content':'" + piece + "'");
    }

    @Override
    String call(int index, String id, String name) {
        return delta("'tool_calls':[{'index':%d,'id':'%s','function':{'name':'%s','arguments':'{\\'n\\''}}]"
                        .formatted(index, id, name))
                + delta("'tool_calls':[{'index':%d,'function':{'arguments':':%d}'}}]".formatted(index, index));
    }

    @Override
    String closing(Message.Ending ending) {
        String reason = switch (ending) {
            case COMPLETE -> "stop";
            case TRUNCATED -> "length";
            case REFUSED -> "content_filter";
        };
        return events(
                "{'choices':[{'delta':{},'finish_reason':'" + reason + "'}]}",
                "{'choices':[],'usage':{'prompt_tokens':100,'completion_tokens':7,"
                        + "'prompt_tokens_details':{'cached_tokens':60,'cache_write_tokens':30}}}",
                "[DONE]");
    }

    @Override
    String thoughtfulCall() {
        return delta(
                        "'reasoning':'Hm','reasoning_details':[{'type':'reasoning.text','index':0,'text':'Hm','signature':''}]")
                + delta("'reasoning_details':[{'type':'reasoning.text','index':0,'text':'m.','signature':'SIGNED'}]")
                + delta("'reasoning_details':[{'type':'reasoning.encrypted','index':0,'data':'opaque'}]")
                + text("Reading.")
                + call(0, "a", "read")
                + DONE;
    }

    @Override
    List<String> sentIds() {
        return Stream.concat(
                        sentMessages().stream()
                                .flatMap(message -> message.get("tool_calls").items().stream())
                                .map(call -> call.get("id").text()),
                        sentMessages().stream()
                                .map(message -> message.get("tool_call_id").text())
                                .filter(id -> !id.isEmpty()))
                .toList();
    }

    @Test
    void aCallsExtraContentGoesBackWithIt() throws Exception {
        String signed = delta(
                "'tool_calls':[{'index':0,'id':'a','extra_content':{'signature':'S'},'function':{'name':'read','arguments':'{}'}}]");
        server.answers(stream(signed + call(1, "b", "read") + DONE), stream(says("ok")));
        Message.User task = new Message.User("Look");

        ask(task, ask(task), result("a", "one"), result("b", "two"));

        assertThat(sentMessages().stream().flatMap(message -> message.get("tool_calls").items().stream()))
                .extracting(call -> call.get("extra_content").get("signature").text())
                .containsExactly("S", "");
    }

    @Test
    void anAbortedReplyIsNoAnswer() {
        server.answers(stream(text("I will") + events("{'choices':[{'delta':{},'finish_reason':'abort'}]}", "[DONE]")));

        assertThatThrownBy(() -> ask(new Message.User("Go"))).isInstanceOf(ModelException.class);
    }

    @Test
    void writesTheWholeRequest() throws Exception {
        server.answers(stream(says("ok")));

        ask(
                new Message.User("Look", List.of(PICTURE)),
                Message.Reply.of("", new ToolCall("a", "read", "{ }"), new ToolCall("b", "read", "{}")),
                result("a", "one", PICTURE),
                result("b", "two"),
                new Message.Notice("It is noon."));

        assertThat(server.requests.getLast().line()).isEqualTo("POST /v1/chat/completions HTTP/1.1");
        assertThat(server.requests.getLast().headers()).containsEntry("authorization", "Bearer " + KEY);
        assertThat(sent()).isEqualTo(json("""
                {'model':'test-model','stream':true,'stream_options':{'include_usage':true},
                 'tools':[{'type':'function','function':{'name':'read','description':'Reads a file',
                   'parameters':{'type':'object','properties':{}}}}],
                 'messages':[
                  {'role':'system','content':'Be brief.'},
                  {'role':'user','content':[{'type':'text','text':'Look'},
                    {'type':'image_url','image_url':{'url':'data:image/png;base64,iVBORw0KGgo='}}]},
                  {'role':'assistant','content':'','tool_calls':[
                    {'id':'a','type':'function','function':{'name':'read','arguments':'{ }'}},
                    {'id':'b','type':'function','function':{'name':'read','arguments':'{}'}}]},
                  {'role':'tool','tool_call_id':'a','content':'one'},
                  {'role':'tool','tool_call_id':'b','content':'two'},
                  {'role':'user','content':[{'type':'text','text':'From the result of read (a):'},
                    {'type':'image_url','image_url':{'url':'data:image/png;base64,iVBORw0KGgo='}}]},
                  {'role':'user','content':'It is noon.'}]}"""));
    }

    /** Each fragment is INDEX,ID,NAME,ARGUMENTS, with a dash for what is missing. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            no index             | -,a,f,{ -,-,-,} -,b,g,{}          | f{} g{}
            all at index 0       | 0,a,f,{"n":1} 0,b,f,{"n":2}       | f{"n":1} f{"n":2}
            interleaved          | 0,a,f,{ 1,b,g,{ 0,-,-,} 1,-,-,}   | f{} g{}
            interleaved by id    | 0,a,f,{ 0,b,g,{ 0,a,-,} 0,b,-,}   | f{} g{}
            no index and no id   | -,-,f,{"n":1} -,-,f,{"n":2}       | f{"n":1} f{"n":2}
            one id for all       | 0,a,f,{} 0,a,f, 0,-,-,{"n":2}     | f{} f{"n":2}
            late name and id     | 0,-,-,{ 0,a,f,}                   | f{}
            later fields empty   | 0,a,f,{ 0,,,}                     | f{}
            name in every piece  | 0,a,f,{"n": 0,a,f,{}} 0,a,f,      | f{"n":{}}
            sent again when done | 0,a,f,{"n": 0,-,-,1} 0,a,f,{"n":1}| f{"n":1}
            no arguments         | 0,a,f,-                           | f{}
            invalid arguments    | 0,a,f,{"n                         | f{"n
            """)
    void assemblesCallsWhateverTheServersHabit(String habit, String fragments, String expected) throws Exception {
        var events = new StringBuilder();
        for (String fragment : fragments.split(" ", -1)) {
            String[] field = Stream.of(fragment.split(",", -1))
                    .map(value -> value.equals("-") ? null : value)
                    .toArray(String[]::new);
            Json call = Json.object(
                    "index",
                    field[0] == null ? null : Integer.valueOf(field[0]),
                    "id",
                    field[1],
                    "function",
                    Json.object("name", field[2], "arguments", field[3]));
            events.append(delta("'tool_calls':[" + TestContext.JSON.write(call) + "]"));
        }

        List<ToolCall> calls = replyTo(events + DONE).calls();

        assertThat(calls).as(habit).map(call -> call.name() + call.arguments()).containsExactly(expected.split(" "));
        assertThat(calls).map(ToolCall::id).doesNotHaveDuplicates().doesNotContain("");
    }

    @Test
    void takesArgumentsAsAnObjectAndUsageInAChoice() throws Exception {
        Message.Reply reply = replyTo(delta("'tool_calls':[{'id':'a','function':{'name':'f','arguments':{'n':1}}}]")
                + events(
                        "{'choices':[{'usage':{'prompt_tokens':9,'prompt_cache_hit_tokens':4,'completion_tokens':1,'total_tokens':14}}]}")
                + DONE);

        assertThat(reply.calls()).containsExactly(new ToolCall("a", "f", "{\"n\":1}"));
        assertThat(reply.usage()).isEqualTo(new Usage(9, 4, 0, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reasoning_content", "reasoning"})
    void returnsReasoningInTheFieldItCameIn(String field) throws Exception {
        ask(HELLO, replyTo(delta("'" + field + "':'Hmm.'") + says("Yes")), HELLO);

        assertThat(sentMessages().get(2))
                .isEqualTo(json("{'role':'assistant','content':'Yes','" + field + "':'Hmm.'}"));
    }

    @Test
    void joinsReasoningDetails() throws Exception {
        ask(HELLO, replyTo(thoughtfulCall()), result("a", "ok"));

        assertThat(sentMessages().get(2).get("reasoning_details")).isEqualTo(json("""
                [{'type':'reasoning.text','index':0,'text':'Hmm.','signature':'SIGNED'},
                 {'type':'reasoning.encrypted','index':0,'data':'opaque'}]"""));
    }

    @Test
    void aFinishReasonOfErrorIsTransient() {
        String events = text("a") + events("{'choices':[{'finish_reason':'error'}]}", "[DONE]");

        assertThat(failure(stream(events)).kind()).isEqualTo(ModelException.Kind.TRANSIENT);
    }

    @Test
    void aBudgetsLimitIsSentUnderTheNameThatTheServerTakesAndNotKept() throws Exception {
        server.answers(
                status(400, "{'error':{'message':'max_tokens is unsupported. Use max_completion_tokens instead.'}}"),
                stream(says("ok")));

        model.answer(new ModelRequest("", TOOLS, List.of(HELLO), 700), context);
        assertThat(sent().fields()).containsEntry("max_completion_tokens", Json.of(700));
        ask(HELLO);

        assertThat(sent().fields()).doesNotContainKeys("max_tokens", "max_completion_tokens");
    }

    @Test
    void learnsWhichOptionsTheServerTakes() throws Exception {
        use(settings(server.url()).withMaxOutputTokens(5000));
        server.answers(
                status(400, "{'error':{'message':'max_tokens is unsupported. Use max_completion_tokens instead.'}}"),
                status(422, "{'message':{'detail':[{'type':'extra_forbidden','loc':['body','stream_options']}]}}"),
                stream(says("ok")));

        ask(HELLO);
        ask(HELLO);

        assertThat(server.requests).hasSize(4);
        assertThat(sent().fields())
                .containsEntry("max_completion_tokens", Json.of(5000))
                .doesNotContainKeys("max_tokens", "stream_options");
    }
}
