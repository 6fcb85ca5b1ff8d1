package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** How the commands of one line hand data to each other. */
final class Flow {
    private static final Set<String> LITERAL = Set.of("echo", "printf", "seq");

    private final Map<Step, Invocation> calls = new HashMap<>();
    private final Set<String> examined = new HashSet<>();
    private final boolean runsCode;

    Flow(List<Step> steps) {
        for (Step step : steps) {
            Invocation call = Invocation.of(step);
            calls.put(step, call);
            if (judges(step) || step.captured) {
                Stream.concat(call.operands().stream(), step.reads.stream())
                        .forEach(word -> examined.add(key(step, word)));
            }
        }
        runsCode = calls.values().stream()
                .map(Invocation::trade)
                .anyMatch(trade -> !trade.isSelfContained() && trade != Trade.COMPILER && trade != Trade.LINTER);
    }

    Invocation callOf(Step step) {
        return requireNonNull(calls.get(step));
    }

    /** Whether the line does more than look at files. */
    boolean runsCode() {
        return runsCode;
    }

    /** Whether another command of the line passes judgement on this one's output. */
    boolean isJudged(Step step) {
        for (Step stage = step; stage != null; stage = stage.pipedInto) {
            Step writer = stage;
            if (stage.captured
                    || (!stage.equals(step) && judges(stage))
                    || stage.writes.stream().anyMatch(file -> examined.contains(key(writer, file)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether what the command is fed is written out in the line. */
    boolean spellsOutInputOf(Step step) {
        return step.hasDocument
                || (!step.feeders.isEmpty()
                        && step.feeders.stream()
                                .allMatch(feeder ->
                                        LITERAL.contains(callOf(feeder).program())));
    }

    List<String> filesFeeding(Step step) {
        Stream<String> relayed = step.feeders.stream()
                .map(this::callOf)
                .filter(feeder -> feeder.trade() == Trade.RELAY)
                .flatMap(feeder -> feeder.operands().stream());
        return Stream.concat(step.reads.stream(), relayed).toList();
    }

    /** What a loop or an assignment keeps for later commands. */
    static List<String> valuesKeptBy(Step step) {
        if (step.words.indexOf("for") == 0) {
            return step.words.stream().skip(3).toList();
        }
        return step.words.stream()
                .filter(Invocation::isAssignment)
                .map(word -> word.substring(word.indexOf('=') + 1))
                .toList();
    }

    private boolean judges(Step step) {
        Trade trade = callOf(step).trade();
        return trade != Trade.RELAY && trade != Trade.IDLE;
    }

    private static String key(Step step, String word) {
        String path = RelativePaths.follow(step.folder, word);
        return RelativePaths.shortest(path).orElse(path);
    }
}
