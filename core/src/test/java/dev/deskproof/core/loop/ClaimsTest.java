package dev.deskproof.core.loop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "All tests pass.",
                "Fixed it. The tests now pass!",
                "All 12 tests passed",
                "The test suite is green.",
                "Tests: passing",
                "It passes all the tests.",
                "The tests pass in 3 s."
            })
    void aClaimThatTestsPassed(String answer) {
        assertThat(Claims.testsPassed(answer)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Done.",
                "The tests do not pass yet.",
                "I couldn't check that the tests pass.",
                "The tests should pass now.",
                "Run it to see the tests pass.",
                "The log says \"all tests passed\".",
                "The test passes a null to the parser.",
                "Merge when the tests pass.",
                "```\n5 tests passed\n```"
            })
    void noClaimThatTestsPassed(String answer) {
        assertThat(Claims.testsPassed(answer)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '#',
            value = {
                "I'll let you know when it finishes.|true",
                "I will report back with the numbers.|true",
                "I’ll also send you the results.|true",
                "Let me know if you need more.|false",
                "If you rerun it, I'll follow up.|false",
                "Write \"I'll get back to you\" in the mail.|false"
            })
    void promises(String answer, boolean promise) {
        assertThat(Claims.promisesResults(answer)).isEqualTo(promise);
    }
}
