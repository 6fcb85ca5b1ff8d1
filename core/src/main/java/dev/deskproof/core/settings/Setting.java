package dev.deskproof.core.settings;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Something that the user can set.
 *
 * @param parser throws {@link ProblemException} for a bad value
 */
public record Setting<T>(String name, String meaning, Function<String, T> parser) {
    public static final Setting<String> BASE_URL =
            new Setting<>("base-url", "the model server's address", Setting::address);
    public static final Setting<String> MODEL =
            new Setting<>("model", "the model's name on that server", String::strip);
    public static final Setting<String> PROTOCOL = new Setting<>(
            "protocol",
            "openai-chat (default) or anthropic",
            name -> name.strip().toLowerCase(Locale.ROOT));
    public static final Setting<Integer> CONTEXT_WINDOW = new Setting<>(
            "context-window", "the model's window, in tokens (default " + Model.USUAL_WINDOW + ")", Setting::positive);
    public static final Setting<Integer> MAX_OUTPUT_TOKENS =
            new Setting<>("max-output-tokens", "the longest reply", Setting::positive);
    public static final Setting<Duration> FIRST_TOKEN_TIMEOUT =
            new Setting<>("first-token-timeout", "seconds that a reply may take to begin", Setting::seconds);
    public static final Setting<Duration> IDLE_TIMEOUT =
            new Setting<>("idle-timeout", "seconds that a reply may fall silent", Setting::seconds);
    public static final Setting<Mode> MODE = new Setting<>(
            "mode", "read-only, ask, auto (default) or allow-all", label -> Labels.parse(Mode.class, label));

    public static final Setting<Price> PRICE =
            new Setting<>("price", "USD for a million tokens, as INPUT/OUTPUT", Price::parse);
    public static final Setting<String> REVIEW_MODEL =
            new Setting<>("review-model", "another model on the same server, for reviews", String::strip);
    public static final Setting<Price> REVIEW_PRICE = new Setting<>("review-price", "that model's price", Price::parse);
    public static final Setting<Boolean> BUDGET =
            new Setting<>("budget", "off lifts the default budgets", Setting::onOrOff);
    public static final Setting<Budget> RUN_BUDGET = new Setting<>(
            "run-budget", "limits for each run, such as 2 USD, 1M tokens, 30 min, 200 steps", Budget::parse);
    public static final Setting<Budget> JOB_BUDGET =
            new Setting<>("job-budget", "limits for each job (default 10 USD, or 20M tokens)", Budget::parse);
    public static final Setting<Budget> DAY_BUDGET =
            new Setting<>("day-budget", "limits for each day (default 100 USD, or 200M tokens)", Budget::parse);
    public static final Setting<Boolean> SCRIBE =
            new Setting<>("scribe", "on lets a model enter your lines in the ledger (default off)", Setting::onOrOff);
    public static final Setting<Duration> CHECK_TIMEOUT =
            new Setting<>("check-timeout", "seconds that a check may take (default 1800)", Setting::seconds);
    public static final Setting<Integer> SNAPSHOT_QUOTA =
            new Setting<>("snapshot-quota", "MB of snapshots for each workspace (default 2048)", Setting::positive);

    public static final List<Setting<?>> ALL = List.of(
            BASE_URL,
            MODEL,
            PROTOCOL,
            CONTEXT_WINDOW,
            MAX_OUTPUT_TOKENS,
            FIRST_TOKEN_TIMEOUT,
            IDLE_TIMEOUT,
            MODE,
            PRICE,
            REVIEW_MODEL,
            REVIEW_PRICE,
            BUDGET,
            RUN_BUDGET,
            JOB_BUDGET,
            DAY_BUDGET,
            SCRIBE,
            CHECK_TIMEOUT,
            SNAPSHOT_QUOTA);

    /** The environment variable that holds the model's key. A key is never stored. */
    public static final String API_KEY_VARIABLE = "DESKPROOF_API_KEY";

    /**
     * The setting with this name, however its words are joined.
     *
     * @throws ProblemException listing the settings, if there is none
     */
    public static Setting<?> named(String name) {
        String wanted = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
        if (wanted.endsWith("key")) {
            throw new ProblemException("A key is never stored in the settings.", "Put it in " + API_KEY_VARIABLE + ".");
        }
        return ALL.stream()
                .filter(setting -> setting.name.replace("-", "").equals(wanted))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "There is no setting \"" + name + "\".",
                        ALL.stream().map(Setting::name).collect(joining(", ", "Choose from ", "."))));
    }

    /** The environment variable that overrides it. */
    public String variable() {
        return "DESKPROOF_" + name.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private static String address(String text) {
        if (!text.strip().matches("(?i)https?://[^/@\\s]+(/\\S*)?")) {
            throw new ProblemException(
                    "That is not an http or https address, or it holds a password.",
                    "Write it like http://localhost:8080/v1, and put the key in " + API_KEY_VARIABLE + ".");
        }
        return text.strip();
    }

    private static Integer positive(String text) {
        String digits = text.strip().replaceAll("(?<=\\d)[_,](?=\\d{3}(?!\\d))", "");
        if (!digits.matches("[1-9]\\d{0,8}")) {
            throw new ProblemException(
                    "\"" + text + "\" is not a whole number from 1 to 999999999.", "Write it in digits alone.");
        }
        return Integer.valueOf(digits);
    }

    private static Boolean onOrOff(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "on", "true", "yes", "1" -> true;
            case "off", "false", "no", "0" -> false;
            default -> throw new ProblemException("\"" + text + "\" is neither on nor off.", "Write one of those.");
        };
    }

    private static Duration seconds(String text) {
        return Duration.ofSeconds(positive(text));
    }
}
