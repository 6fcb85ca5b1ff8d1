package dev.deskproof.providers;

import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.secret.Masker;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a server's error means, and what helps. */
enum Fault {
    NOT_A_STREAM(Kind.FATAL, "did not answer with a stream of events", "Check the base URL and the protocol."),
    REDIRECTED(
            Kind.FATAL,
            "redirects elsewhere",
            "Redirects are not followed, so that the key goes nowhere else. If you trust the new address, make it the base URL."),
    BAD_KEY(Kind.FATAL, "did not accept the API key", "Check the key, for example in DESKPROOF_API_KEY."),
    FORBIDDEN(Kind.FATAL, "is forbidden", "Check that the API key may use this model, and that no proxy blocks it."),
    PROXY_LOGIN(
            Kind.FATAL,
            "is behind a proxy that wants a user name and password",
            "Write the proxy as http://USER:PASSWORD@HOST:PORT in https_proxy or http_proxy."),
    NOT_FOUND(Kind.FATAL, "has no such model or path", "Check the model's name, the base URL and the protocol."),
    NO_CREDIT(Kind.FATAL, "says that the account's credit or quota is used up", "Add credit or raise the limit."),
    OVER_ALLOWANCE(
            Kind.FATAL,
            "allows the account fewer tokens a minute than this one request needs",
            "Raise the account's rate limit, lower the output limit, or use another model."),
    FINAL(Kind.FATAL, "failed, and says that trying again will not help", "Act on the server's message."),
    TOO_LONG(
            Kind.TOO_LONG,
            "cannot take a conversation this long",
            "Start a new conversation, or give the model a larger context window."),
    IMAGE_REFUSED(Kind.REJECTED, "refused an image", "Leave the image out, or use a model that sees images."),
    REJECTED(Kind.REJECTED, "refused the request", "Act on the server's message, and check the model and protocol."),
    RATE_LIMITED(Kind.TRANSIENT, "is limiting the rate of requests", "Try again later."),
    FAILING(Kind.TRANSIENT, "is busy or failing", "Try again later, and check the server if this goes on.");

    private static final int LONGEST_QUOTE = 500;

    private static final Pattern SPENT = anyOf(
            "insufficient_quota",
            "credit_balance_exhausted",
            "credit balance is too low",
            "(spend|usage)_limit_(exceeded|reached)");
    private static final Pattern RATE_LIMIT = anyOf("rate.limit", "tokens per min");
    private static final Pattern ONE_LARGE_REQUEST = anyOf("request too large");
    private static final Pattern OVERFLOW = anyOf(
            "context_length_exceeded",
            "exceed_context_size_error",
            "request_too_large",
            "exceeds? (the )?(available )?context (window|length|size|limit)",
            "prompt (is )?too long",
            "input token count.{0,80}exceeds the maximum",
            "(longer|greater) than the context length",
            "maximum (context|prompt) length",
            "reduce the length of the messages",
            "range of input length should be");
    private static final Pattern IMAGE = anyOf(
            "image.{0,40}(not supported|unsupported|only supported)",
            "supports? (image|vision|multimodal)",
            "not a multimodal",
            "required for image input",
            "(failed to|could not|unable to) (load|decode|process) (the )?image");
    private static final Pattern WRONG_KEY = anyOf("(invalid|incorrect).api.key", "api key not valid");
    private static final Pattern WRONG_MODEL =
            anyOf("model_not_found", "invalid.model", "not a valid model", "model\\b.{0,80}(not found|not exist)");
    private static final Pattern GARBLED_CALL = anyOf("tool_use_failed");

    private final Kind kind;
    private final String predicate;
    private final String remedy;

    Fault(Kind kind, String predicate, String remedy) {
        this.kind = kind;
        this.predicate = predicate;
        this.remedy = remedy;
    }

    static ModelException explain(ServerError error, Address address, Set<String> secrets) {
        Fault fault = of(error);
        String words = fault == REDIRECTED ? error.header("Location").replaceFirst("[?#].*", "") : error.complaint();
        String cause = "%s %s (%s)%s"
                .formatted(
                        address,
                        fault.predicate,
                        error.isInStream() ? "during the reply" : "HTTP " + error.status(),
                        quote(words, secrets));
        return new ModelException(fault.kind, new Problem(cause, fault.remedy), RetryAfter.of(error), null);
    }

    /** The end of a sentence, quoting outside words on one short line with no secret or control character. */
    static String quote(String words, Set<String> secrets) {
        String line = new Masker(secrets)
                .mask(words)
                .replaceAll("[\\s\\p{Cc}\\p{Cf}]+", " ")
                .strip();
        String shown = line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
        return shown.isEmpty() ? "." : ": \"" + shown + "\".";
    }

    static Fault of(ServerError error) {
        Fault fault = byContent(error.status(), error.signals());
        return switch (error.header("x-should-retry")) {
            case "true" -> fault.kind == Kind.TRANSIENT ? fault : FAILING;
            case "false" -> fault.kind == Kind.TRANSIENT ? FINAL : fault;
            default -> fault;
        };
    }

    private static Fault byContent(int status, String signals) {
        Predicate<Pattern> says = pattern -> pattern.matcher(signals).find();
        if (status < 400) {
            return status < 300 ? NOT_A_STREAM : REDIRECTED;
        }
        if (status == 401 || (status == 400 && says.test(WRONG_KEY))) {
            return BAD_KEY;
        }
        if (status == 402 || says.test(SPENT)) {
            return NO_CREDIT;
        }
        // Rate limits come before overflow, whose words they borrow.
        if (status == 429 || says.test(RATE_LIMIT)) {
            return status == 413 || says.test(ONE_LARGE_REQUEST) ? OVER_ALLOWANCE : RATE_LIMITED;
        }
        if (status == 413 || says.test(OVERFLOW)) {
            return TOO_LONG;
        }
        if (says.test(IMAGE)) {
            return IMAGE_REFUSED;
        }
        if (status == 408 || status == 409 || status >= 500 || says.test(GARBLED_CALL)) {
            return FAILING;
        }
        return switch (status) {
            case 403 -> FORBIDDEN;
            case 404, 405, 410 -> NOT_FOUND;
            case 407 -> PROXY_LOGIN;
            default -> says.test(WRONG_MODEL) ? NOT_FOUND : REJECTED;
        };
    }

    private static Pattern anyOf(String... alternatives) {
        return Pattern.compile(String.join("|", alternatives), Pattern.CASE_INSENSITIVE);
    }
}
