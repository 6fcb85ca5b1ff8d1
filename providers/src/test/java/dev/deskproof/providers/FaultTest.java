package dev.deskproof.providers;

import static dev.deskproof.providers.LoopbackServer.status;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest extends ServerScenario {
    @Override
    Dialect dialect() {
        return new ChatDialect();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            200 | FATAL     | <html>Welcome</html>
            200 | TOO_LONG  | {'error':'Input is greater than the context length'}
            400 | REJECTED  | {'error':{'message':'Unknown field'}}
            400 | FATAL     | [{'error':{'code':400,'message':'API key not valid.'}}]
            400 | FATAL     | {'error':{'message':'Your credit balance is too low'}}
            400 | FATAL     | {'error':{'message':'Model Not Exist'}}
            400 | TRANSIENT | {'error':{'code':'tool_use_failed','message':'Bad call'}}
            400 | TOO_LONG  | {'error':{'code':'context_length_exceeded','message':'No'}}
            400 | TOO_LONG  | {'code':'x','error':'The maximum prompt length is 131072'}
            400 | TOO_LONG  | {'error':{'message':'Provider error','metadata':{'raw':'prompt is too long'}}}
            402 | FATAL     | {'error':{'code':402,'message':'Pay'}}
            403 | FATAL     | Forbidden
            404 | FATAL     | ``
            404 | REJECTED  | {'error':{'message':'No endpoints found that support image input'}}
            408 | TRANSIENT | ``
            409 | TRANSIENT | ``
            413 | TOO_LONG  | <html>Too large</html>
            413 | FATAL     | {'error':{'code':'rate_limit_exceeded','message':'Request too large'}}
            429 | TRANSIENT | {'error':{'message':'Please reduce the length of the messages'}}
            429 | FATAL     | {'error':{'type':'insufficient_quota','message':'No'}}
            429 | FATAL     | {'error':{'message':'Request too large for this model'}}
            429 | FATAL     | {'error':{'message':'No','details':{'error_code':'enforced_spend_limit_reached'}}}
            500 | TOO_LONG  | {'error':{'code':500,'type':'exceed_context_size_error','message':'No'}}
            500 | REJECTED  | {'error':{'code':500,'message':'image input is not supported'}}
            502 | TRANSIENT | <html>Bad gateway</html>
            529 | TRANSIENT | {'error':{'type':'overloaded_error','message':'Overloaded'}}
            """)
    void classifiesAResponseAfterOneAttempt(int code, Kind kind, String body) {
        ModelException failure = failure(status(code, body));

        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.problem().cause()).contains(server.url());
        assertThat(failure.problem().remedy()).isNotBlank();
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void obeysTheServerOnWhetherToRetry() {
        assertThat(failure(status(400, "", "x-should-retry: true")).kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(failure(status(500, "", "x-should-retry: false")).kind()).isEqualTo(Kind.FATAL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After: 10800                         | X: y                                | PT3H
            Retry-After: 9                             | retry-after-ms: 1500.2              | PT1.5S
            Retry-After: Sat, 02 Jan 2027 10:05:00 GMT | Date: Sat, 02 Jan 2027 10:00:00 GMT | PT5M
            Retry-After: Mon, 01 Jan 2001 10:00:00 GMT | X: y                                | PT0S
            Retry-After: 99999999999999999999999       | X: y                                | P7D
            Retry-After: soon                          | X: y                                |
            """)
    void readsHowLongToWait(String header, String another, Duration expected) {
        assertThat(failure(status(429, "", header, another)).retryAfter()).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void aWrongKeyIsExplainedButNeverShown() {
        use(settings(server.url() + "?token=secret-in-query"));

        ModelException failure =
                failure(status(401, "{'error':'\\u001b[2J" + KEY + " and secret-in-query are wrong'}"));

        assertThat(failure.kind()).isEqualTo(Kind.FATAL);
        assertThat(failure).hasNoCause();
        assertThat(failure.getMessage())
                .contains("API key", "DESKPROOF_API_KEY")
                .doesNotContain(KEY, "secret-in-query", "\u001b");
    }

    @Test
    void anEndlessErrorBodyIsCutShort() {
        ModelException failure = failure(peer -> {
            peer.write("HTTP/1.1 503 X\r\nTransfer-Encoding: chunked\r\n\r\n");
            while (true) {
                peer.send("x".repeat(10_000));
            }
        });

        assertThat(failure.getMessage()).contains("HTTP 503").hasSizeLessThan(1000);
    }
}
