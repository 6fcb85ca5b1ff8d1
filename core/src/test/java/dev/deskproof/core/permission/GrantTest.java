package dev.deskproof.core.permission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrantTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "example.org",
                " Example.ORG ",
                "https://example.org/a/b?c",
                "example.org:443",
                "example.org.",
                "http://example.org:80"
            })
    void aHostIsTheSameHoweverItIsWritten(String written) {
        assertThat(Grant.host(written).value()).isEqualTo("example.org");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "*", "a b", "user@example.org", "example.org:port", "example.org:99999", "ftp://example.org"
            })
    void whatIsNoHostIsRefused(String written) {
        assertThatThrownBy(() -> Grant.host(written)).hasMessageContaining("not a host");
    }

    @ParameterizedTest
    @CsvSource({
        "a.example.org,true",
        "a.b.example.org,true",
        "example.org,false",
        "badexample.org,false",
        "a.example.org:8080,false",
        "a.example.org.evil.test,false"
    })
    void aWildcardCoversSubdomainsOnly(String host, boolean covered) {
        assertThat(Grant.host(host).isCoveredBy(List.of(Grant.host("*.example.org"))))
                .isEqualTo(covered);
    }

    @Test
    void aPathCoversWhatIsBelowItAndOnlyForItsOwnKind() {
        List<Grant> given = List.of(new Grant(Grant.Kind.READ, "/srv/notes"));

        assertThat(new Grant(Grant.Kind.READ, "/srv/notes/a").isCoveredBy(given))
                .isTrue();
        assertThat(new Grant(Grant.Kind.READ, "/srv/notes-old").isCoveredBy(given))
                .isFalse();
        assertThat(new Grant(Grant.Kind.WRITE, "/srv/notes/a").isCoveredBy(given))
                .isFalse();
    }
}
