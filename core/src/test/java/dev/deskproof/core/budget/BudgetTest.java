package dev.deskproof.core.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.model.Price;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.problem.ProblemException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5 USD|5.00 USD",
                "$0.50; 2M Tokens|2,000,000 tokens, 0.50 USD",
                "1,500,000 tokens,200 steps|1,500,000 tokens, 200 steps",
                "5 usd, 200 steps and 90 minutes|5.00 USD, 1.5 h, 200 steps",
                "8h|8 h"
            })
    void limitsAsPeopleWriteThem(String text, String meaning) {
        assertThat(Budget.parse(text)).hasToString(meaning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10", "20M", "0 USD", "-5 USD", "1,5 USD", "5 EUR", "lots"})
    void whatIsAmbiguousOrNoLimitIsRefused(String text) {
        assertThatThrownBy(() -> Budget.parse(text)).isInstanceOf(ProblemException.class);
    }

    @Property(seed = "5")
    void aBudgetReadsBackAsItIsShownAndStored(
            @ForAll @LongRange(min = 1, max = 999_999_999) long tokens,
            @ForAll @LongRange(min = 10, max = 99_999) long cents,
            @ForAll @LongRange(min = 1, max = 99_999) long steps) {
        Budget budget = Budget.tokens(tokens)
                .and(Budget.of(Measure.COST, cents * 10_000))
                .and(Budget.steps(steps));

        assertThat(Budget.parse(budget.toString())).isEqualTo(budget);
        assertThat(Budget.from(budget.toJson())).isEqualTo(budget);
    }

    @Test
    void cachedInputHasItsOwnPrice() {
        assertThat(Price.parse("$3 / 15 / 0.3 / 3.75").microsFor(new Usage(1_000, 600, 100, 10)))
                .isEqualTo(900 + 180 + 375 + 150);
    }
}
