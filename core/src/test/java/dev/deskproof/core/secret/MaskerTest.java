package dev.deskproof.core.secret;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskerTest {
    private static final String BEGIN = "-----BEGIN OPENSSH PRIVATE KEY-----\n";
    private static final String MATERIAL = "QUJD0e+/".repeat(8) + "\n";
    private static final String END = "-----END OPENSSH PRIVATE KEY-----\n";

    private final Masker masker = new Masker(Set.of("fake-model-key", "none", "placeholder"));

    static Stream<String> credentials() {
        return Stream.of(
                "fake-model-key",
                "sk-proj-" + "aB1".repeat(14),
                "ghp_" + "a1".repeat(18),
                "AKIA" + "A1".repeat(8),
                "xoxb-" + "12-ab".repeat(6),
                "AIza" + "x".repeat(35));
    }

    @ParameterizedTest
    @MethodSource("credentials")
    void masksTheCredentialAndNothingAroundIt(String credential) {
        assertThat(masker.mask("KEY=\"" + credential + "\" # é")).isEqualTo("KEY=\"" + Masker.MASK + "\" # é");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "none of it",
                "http://example.org:8080?to=ada@example.org",
                "<input placeholder>",
                "var begin = \"-----BEGIN PRIVATE KEY-----\";\nnew AbstractAuthenticationProviderFactory();",
                "task-runner-configuration-2024-final",
                "sk-learn-is-a-python-library-v1",
                "git@example.org:a/b",
                "https://ada:${TOKEN}@example.org",
                "9fceb02d0ae598e95dc970b74767f19372d61af8"
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(masker.mask(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"ada,s3cr3t-pass", "'',S3cret$Pass", "a,hunter2"})
    void masksAPasswordInAnAddress(String user, String password) {
        assertThat(masker.mask("db://" + user + ":" + password + "@db/x"))
                .isEqualTo("db://" + user + ":" + Masker.MASK + "@db/x");
    }

    @Test
    void masksAPrivateKeyLineByLineFromEitherEnd() {
        String masked = Masker.MASK + "\n";

        assertThat(masker.mask(BEGIN + MATERIAL + MATERIAL + END + MATERIAL))
                .isEqualTo(BEGIN + masked + masked + END + MATERIAL);
        assertThat(masker.mask(BEGIN + MATERIAL)).isEqualTo(BEGIN + masked);
        assertThat(masker.mask(MATERIAL + END)).isEqualTo(masked + END);
    }
}
