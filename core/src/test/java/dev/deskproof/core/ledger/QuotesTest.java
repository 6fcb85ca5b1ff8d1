package dev.deskproof.core.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuotesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "touch vendor/|Hello. Never touch vendor/ at all! Thanks|Never touch vendor/ at all!",
                "v1.2|Keep v1.2 (e.g. the tag) as it is. Bye|Keep v1.2 (e.g. the tag) as it is.",
                "左手|你好。机械臂是左手。谢谢|机械臂是左手。"
            })
    void aQuoteIsWidenedToItsSentence(String quote, String text, String sentence) {
        assertThat(Quotes.sentencesAround(quote, text)).contains(sentence);
    }

    @Property(seed = "7")
    void whatIsEnteredIsAlwaysTheUsersOwnText(
            @ForAll @Chars({'a', 'b', ' ', '.', '\n', '\\', '*'}) @StringLength(max = 4) String quote,
            @ForAll @Chars({'a', 'b', ' ', '.', '\n', '\\', '*'}) @StringLength(max = 60) String text) {
        Optional<String> entered = Quotes.sentencesAround(quote, text);

        assertThat(entered.isPresent())
                .isEqualTo(!quote.isBlank()
                        && text.replaceAll("\\s+", " ").contains(quote.strip().replaceAll("\\s+", " ")));
        entered.ifPresent(words -> assertThat(text).contains(words));
    }
}
