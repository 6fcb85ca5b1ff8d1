package dev.deskproof.core.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkPolicyTest {
    private final NetworkPolicy policy =
            NetworkPolicy.from(Map.of("HTTPS_PROXY", "proxy.test:3128", "no_proxy", ".corp.test, other.test:8443"));

    @ParameterizedTest
    @CsvSource({
        "https://api.test,true",
        "http://api.test,false",
        "https://localhost,false",
        "https://127.0.0.9,false",
        "https://a.corp.test,false",
        "https://acorp.test,true",
        "https://other.test:8443,false",
        "https://other.test,true"
    })
    void followsTheUsualVariables(URI destination, boolean proxied) {
        assertThat(policy.proxyFor(destination))
                .isEqualTo(proxied ? Optional.of(URI.create("http://proxy.test:3128")) : Optional.empty());
    }

    @Test
    void aProxyThatCannotBeUsedIsNotGoneRoundAndItsPasswordIsNotShown() {
        NetworkPolicy socks = NetworkPolicy.from(Map.of("all_proxy", "socks5://ada:hunter2@proxy.test"));

        assertThatThrownBy(() -> socks.proxyFor(URI.create("https://api.test")))
                .hasMessageContaining("http://HOST:PORT")
                .hasMessageNotContaining("hunter2");
    }
}
