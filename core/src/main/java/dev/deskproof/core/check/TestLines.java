package dev.deskproof.core.check;

import java.util.List;
import java.util.Set;

/** Recognises command lines that are worth offering as a check. */
final class TestLines {
    private static final Names TARGETS = new Names("targets.test");
    private static final Names NO_VERDICT = new Names("options.no-verdict");
    private static final Names VALUED = new Names("options.no-input");
    private static final Names PREPARING = new Names("programs.preparing");

    private TestLines() {}

    static boolean runTests(String line) {
        boolean decides = false;
        boolean chained = true;
        for (Step step : ShellParser.parse(line, ".")) {
            Invocation call = Invocation.of(step);
            boolean tests = isTestRun(call);
            if (step.governed || step.captured || !step.then.matches(";|&&") || !(tests || prepares(call))) {
                return false;
            }
            if (decides && !chained) {
                return false;
            }
            decides |= tests;
            chained = step.then.equals("&&");
        }
        return decides;
    }

    /** A line that also edits files or prints a verdict of its own is no check. */
    private static boolean prepares(Invocation call) {
        return call.word().isEmpty()
                || PREPARING.has(call.program())
                || Set.of(Trade.BUILDER, Trade.COMPILER, Trade.LINTER).contains(call.trade());
    }

    private static boolean isTestRun(Invocation call) {
        String program = call.program();
        if (call.arguments().stream().anyMatch(word -> NO_VERDICT.has(word) || NO_VERDICT.has(program + "+" + word))) {
            return false;
        }
        return switch (call.trade()) {
            case RUNNER -> true;
            case BUILDER ->
                TARGETS.has(program + "+")
                        || call.operands(VALUED).stream()
                                .anyMatch(target -> TARGETS.has(target) || TARGETS.has(program + "+" + target));
            case INTERPRETER -> isTestRun(Script.of(call));
            case UNKNOWN -> call.word().contains("/") && isTestScript(call.word(), call.arguments());
            case IDLE, RELAY, INSPECTOR, FILTER, COMPARER, COMPILER, LINTER -> false;
        };
    }

    private static boolean isTestRun(Script script) {
        return switch (script.form()) {
            case TESTS -> true;
            case FILE, MODULE -> isTestScript(script.text(), script.arguments());
            case SHELL_LINE, OTHER_CODE, SYNTAX_ONLY, STANDARD_INPUT -> false;
        };
    }

    /** A script in the temporary folder will not be there for the check. */
    private static boolean isTestScript(String file, List<String> arguments) {
        return !file.startsWith("/tmp/")
                && (UsualFiles.looksLikeJudge(RelativePaths.name(file)) || arguments.indexOf("test") == 0);
    }
}
