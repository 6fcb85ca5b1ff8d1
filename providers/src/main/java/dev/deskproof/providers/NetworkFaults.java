package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.problem.Problem;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.ConnectTimeoutException;

/** Explains failures below HTTP. */
final class NetworkFaults {
    private NetworkFaults() {}

    static ModelException explain(IOException failure, Address address, NetworkPolicy network, Set<String> secrets) {
        String message = requireNonNullElse(failure.getMessage(), "");
        String detail = Fault.quote(message, secrets);
        if (isDistrust(failure)) {
            return failed(
                    Kind.FATAL,
                    "The certificate of " + address + " is not trusted" + detail,
                    "Check the base URL. If a company's own authority issued the certificate, add that authority to"
                            + " Java's trust store.");
        }
        if (failure instanceof SSLException && message.contains("unrecognized SSL message")) {
            return failed(
                    Kind.FATAL,
                    address + " does not speak TLS.",
                    "Check the port, or begin the base URL with http://.");
        }
        if (isUnreachable(failure, message)) {
            return network.proxyFor(address.uri()).isPresent()
                    ? failed(
                            Kind.UNREACHABLE,
                            "The proxy for " + address + " cannot be reached" + detail,
                            "Check https_proxy and http_proxy, or list the host in no_proxy.")
                    : failed(
                            Kind.UNREACHABLE,
                            address + " cannot be reached" + detail,
                            "Check that the server is running and that the base URL is right.");
        }
        return failed(
                Kind.TRANSIENT,
                "The connection to " + address + " failed" + detail,
                "Try again, and check the server and the network if this goes on.");
    }

    private static boolean isDistrust(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(
                        cause -> cause instanceof CertificateException || cause instanceof SSLPeerUnverifiedException);
    }

    private static boolean isUnreachable(IOException failure, String message) {
        return failure instanceof ConnectException
                || failure instanceof ConnectTimeoutException
                || failure instanceof NoRouteToHostException
                || failure instanceof UnknownHostException
                || message.contains("Network is unreachable");
    }

    /** The failure is not kept as the cause: it may quote the server, unmasked. */
    private static ModelException failed(Kind kind, String cause, String remedy) {
        return new ModelException(kind, new Problem(cause, remedy));
    }
}
