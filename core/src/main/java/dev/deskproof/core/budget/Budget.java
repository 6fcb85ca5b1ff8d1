package dev.deskproof.core.budget;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Limits on some measures. Combine them with {@link #and}. */
public record Budget(Map<Measure, Long> limits) {
    /** Whose spending is limited. A run's includes that of the runs that work for it. */
    public enum Scope {
        RUN,
        JOB,
        DAY
    }

    public static final Budget NONE = new Budget(Map.of());

    public Budget {
        if (limits.values().stream().anyMatch(limit -> limit <= 0)) {
            throw new ProblemException("A limit must be above zero.", "Leave it out to have none.");
        }
        limits = Collections.unmodifiableMap(new TreeMap<>(limits));
    }

    public static Budget of(Measure measure, long amount) {
        return new Budget(Map.of(measure, amount));
    }

    public static Budget tokens(long most) {
        return of(Measure.TOKENS, most);
    }

    /** Needs the model's price. */
    public static Budget dollars(double most) {
        return of(Measure.COST, Math.round(most * 1_000_000));
    }

    /** Time at work; waiting does not count. */
    public static Budget time(Duration most) {
        return of(Measure.TIME, most.toMillis());
    }

    /** Calls to a model. */
    public static Budget steps(long most) {
        return of(Measure.STEPS, most);
    }

    /**
     * Reads limits with their units, such as {@code 5 USD, 2M tokens, 8h, 500 steps}.
     *
     * @throws ProblemException if a part is not plainly of one measure
     */
    public static Budget parse(String text) {
        Budget budget = NONE;
        for (String part : text.split("(?<!\\d),|,(?!\\d{3})|;| and ", -1)) {
            List<Measure> fitting = Arrays.stream(Measure.values())
                    .filter(measure -> measure.read(part).isPresent())
                    .toList();
            if (fitting.size() != 1) {
                throw new ProblemException(
                        "\"" + part.strip() + "\" is not a limit with a plain unit.",
                        "Write any of these: 5 USD, 2M tokens, 30 min, 500 steps.");
            }
            budget = budget.and(of(fitting.getFirst(), fitting.getFirst().parse(part)));
        }
        return budget;
    }

    /** Both budgets' limits. Where both have one, the other's counts. */
    public Budget and(Budget other) {
        var all = new TreeMap<>(limits);
        all.putAll(other.limits);
        return new Budget(all);
    }

    /** Each limit raised by what has been spent. */
    public Budget beyond(Spend spent) {
        var all = new TreeMap<>(limits);
        all.replaceAll((measure, limit) -> limit + Math.max(0, spent.of(measure)));
        return new Budget(all);
    }

    public boolean isNone() {
        return limits.isEmpty();
    }

    public Json toJson() {
        var fields = new LinkedHashMap<String, Long>();
        limits.forEach((measure, limit) -> fields.put(Labels.of(measure), limit));
        return Json.of(fields);
    }

    public static Budget from(Json json) {
        var limits = new HashMap<Measure, Long>();
        json.fields().forEach((name, limit) -> limits.put(Labels.parse(Measure.class, name), limit.longOr(0)));
        return new Budget(limits);
    }

    @Override
    public String toString() {
        return isNone()
                ? "no limit"
                : limits.entrySet().stream()
                        .map(limit -> limit.getKey().format(limit.getValue()))
                        .collect(joining(", "));
    }
}
