package dev.deskproof.providers;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A failure in a server's own words, which may repeat a secret. {@link Fault} turns it into something fit to show. */
final class ServerError extends Exception {
    static final int MOST_BYTES = 64 << 10;

    private final int status;
    private final boolean inStream;
    private final String complaint;
    private final String codes;
    private final UnaryOperator<String> headers;

    private ServerError(
            int status, boolean inStream, Json body, String text, UnaryOperator<String> headers, JsonCodec json) {
        super(null, null, false, false);
        Json error = body.get("error");
        this.status = status;
        this.inStream = inStream;
        this.headers = headers;
        this.complaint = Stream.of(error.get("message"), error, body.get("message"), body.get("detail"))
                .map(value -> Jsons.textOf(value, json))
                .filter(message -> !message.isBlank())
                .findFirst()
                .orElse(text)
                // OpenRouter passes on the words of the provider behind it here.
                .concat(" " + Jsons.textOf(error.get("metadata").get("raw"), json))
                .strip();
        this.codes = Stream.of(
                        error.get("type"),
                        error.get("code"),
                        error.get("details").get("error_code"),
                        body.get("code"))
                .map(Json::text)
                .collect(joining(" "));
    }

    /** An HTTP response. The function gives a header's value, or an empty string. */
    static ServerError inResponse(int status, String text, UnaryOperator<String> headers, JsonCodec json) {
        Json body = Jsons.parseOrNull(text, json);
        return new ServerError(status, false, body instanceof Json.Arr ? body.at(0) : body, text, headers, json);
    }

    /** An event with an {@code error} field, which is judged by the status that it would have had. */
    static ServerError inStream(Json event, JsonCodec json) {
        Json error = event.get("error");
        long code = error.get("code").longOr(0);
        int status = code >= 400 && code < 600
                ? (int) code
                : statusOf(error.get("type").text());
        return new ServerError(status, true, event, "", name -> "", json);
    }

    /** A stream whose reason for stopping says that the reply is not to be used. */
    static ServerError stoppedBy(String reason, JsonCodec json) {
        return inStream(Json.object("error", "The reply ended with the reason " + reason + "."), json);
    }

    private static int statusOf(String type) {
        return switch (type) {
            case "invalid_request_error" -> 400;
            case "authentication_error" -> 401;
            case "billing_error" -> 402;
            case "permission_error" -> 403;
            case "not_found_error" -> 404;
            case "request_too_large" -> 413;
            case "rate_limit_error" -> 429;
            default -> 500;
        };
    }

    int status() {
        return status;
    }

    boolean isInStream() {
        return inStream;
    }

    /** Whether the server turned the request down as it was written, before any reply began. */
    boolean isBadRequest() {
        return !inStream && (status == 400 || status == 422);
    }

    String complaint() {
        return complaint;
    }

    /** The error's types and codes, and its message. */
    String signals() {
        return codes + " " + complaint;
    }

    String header(String name) {
        return headers.apply(name);
    }
}
