package dev.deskproof.core.permission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandRulesTest {
    private static final List<Grant> RULES = List.of(command("git log *"), command("git status"), command("head -5"));

    private static Grant command(String line) {
        return new Grant(Grant.Kind.COMMAND, line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git log",
                "git  log --oneline -n 3",
                "git log && git status",
                "git log | head -5",
                "git log; git status\ngit log",
                "git log 2>&1 | head -5",
                "git log >/dev/null || git status",
                "git log --grep 'a && touch x $(y)'",
                "git log --format=\"%h; %s\""
            })
    void covered(String line) {
        assertThat(command(line).isCoveredBy(RULES)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git log && touch x",
                "git log $(touch x)",
                "git log `touch x`",
                "git log \"$(touch x)\"",
                "git log > x",
                "git log >/dev/null2",
                "git log & touch x",
                "git log\ntouch x",
                "git log <(touch x)",
                "git logs",
                "git status -s",
                "PAGER=x git log",
                "git -c a=b log",
                "git log \\\ntouch x",
                "git log # '\ntouch x\n'",
                "git log $'\\'';touch x;'",
                "git log 'unclosed",
                "(git log)",
                "git log\rx",
                "git log |& touch x",
                "",
                ";"
            })
    void notCovered(String line) {
        assertThat(command(line).isCoveredBy(RULES)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "git log -n 3#git log *",
                "rm -rf build#rm -rf build",
                "git push origin main#git push origin main",
                "echo $HOME#echo $HOME"
            })
    void alwaysStoresANarrowRule(String line, String rule) {
        assertThat(command(line).narrowest()).containsExactly(command(rule));
    }

    @Test
    void aLineThatEndsInAGlobGivesNoRuleBecauseThatWouldCoverAnyArguments() {
        assertThat(command("rm *").narrowest()).isEmpty();
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of(
                        "git log",
                        "git status",
                        "head -5",
                        "touch x",
                        " ",
                        " ",
                        "&&",
                        "||",
                        ";",
                        "|",
                        "\n",
                        "&",
                        "'",
                        "\"",
                        "\\",
                        "$(",
                        ")",
                        "`",
                        "#",
                        ">",
                        "2>&1",
                        "-n",
                        "*")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }

    /** Bash is the judge: with every command replaced by one that reports itself, it must run none but the allowed. */
    @Property(seed = "11", tries = 3000)
    void bashRunsOnlyAllowedCommandsInACoveredLine(@ForAll("lines") String rest) throws Exception {
        String line = "git log " + rest;
        if (command(line).isCoveredBy(RULES)) {
            String spy =
                    "PATH=/nowhere; exec 3>&1; command_not_found_handle() { echo \"$1 $2\" >&3; }; eval \"$0\" >&2";
            Process bash = new ProcessBuilder("bash", "-f", "-c", spy, line)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).lines())
                    .as(line)
                    .isSubsetOf("git log", "git status", "head -5");
        }
    }

    @Property(seed = "12")
    void theSuggestedRulesCoverTheLine(@ForAll("lines") String line) {
        List<Grant> rules = command(line).narrowest();
        assertThat(rules.isEmpty() || command(line).isCoveredBy(rules)).isTrue();
    }
}
