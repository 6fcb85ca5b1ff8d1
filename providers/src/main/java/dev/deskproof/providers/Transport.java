package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.context.CallContext;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.SocketException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.EndpointDetails;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;

/** Posts JSON to one address and hands over the response as it streams. */
final class Transport implements AutoCloseable {
    private static final ContentType JSON = ContentType.create("application/json");

    /** How long the rest of a response is worth waiting for once its outcome is known. */
    private static final Duration GRACE = Duration.ofMillis(250);

    private static final Duration ERROR_BODY_TIME = Duration.ofSeconds(5);

    private final Connections connections = new Connections();
    private final Address address;
    private final URI target;
    private final Map<String, String> headers;

    /** Reads a successful response as far as it needs to. */
    interface BodyReader<T> {
        T read(InputStream body) throws IOException, ServerError;
    }

    Transport(Address address, Map<String, String> headers) {
        this.address = address;
        this.target = address.query().isEmpty() ? address.uri() : URI.create(address + "?" + address.query());
        this.headers = headers;
    }

    /** Whatever goes wrong, the connection is closed at once, which tells the server to stop. */
    <T> T post(ByteBuffer body, CallContext context, Watchdog.Watch watch, BodyReader<T> reader)
            throws IOException, ServerError {
        Optional<URI> proxy = proxy(context.network());
        for (boolean first = true; ; first = false) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            HttpPost request = request(body);
            HttpClientContext exchange = Connections.contextFor(proxy);
            watch.abortWith(request::cancel);
            ClassicHttpResponse response = null;
            try {
                response = connections.open(request, exchange);
                return receive(response, context.json(), watch, reader);
            } catch (NoHttpResponseException | SocketException e) {
                if (!first || response != null || request.isCancelled() || !wasReused(exchange)) {
                    throw e;
                }
                // The server had closed this connection while it lay in the pool, and probably its neighbours too.
                connections.closeIdle();
            } catch (IllegalStateException e) {
                if (request.isCancelled() || Thread.currentThread().isInterrupted()) {
                    throw new IOException("the call was aborted while it connected", e);
                }
                throw e;
            } finally {
                // Does nothing once a response has been read to its end, which returns the connection to the pool.
                request.cancel();
            }
        }
    }

    private Optional<URI> proxy(NetworkPolicy network) {
        try {
            return network.proxyFor(address.uri());
        } catch (ProblemException e) {
            throw new ModelException(ModelException.Kind.FATAL, e.problem());
        }
    }

    private HttpPost request(ByteBuffer body) {
        var request = new HttpPost(target);
        headers.forEach(request::addHeader);
        request.addHeader("Accept", "text/event-stream, application/json");
        request.setEntity(new ByteArrayEntity(body.array(), body.arrayOffset(), body.limit(), JSON));
        return request;
    }

    private static boolean wasReused(HttpClientContext exchange) {
        EndpointDetails connection = exchange.getEndpointDetails();
        return connection != null && connection.getResponseCount() > 0;
    }

    private static <T> T receive(
            ClassicHttpResponse response, JsonCodec json, Watchdog.Watch watch, BodyReader<T> reader)
            throws IOException, ServerError {
        HttpEntity entity = response.getEntity();
        InputStream body = entity == null ? InputStream.nullInputStream() : entity.getContent();
        if (response.getCode() != HttpStatus.SC_OK) {
            watch.allow(ERROR_BODY_TIME);
            throw ServerError.inResponse(response.getCode(), rest(body), name -> header(response, name), json);
        }
        T result = reader.read(body);
        watch.allow(GRACE);
        rest(body);
        return result;
    }

    private static String rest(InputStream body) throws IOException {
        try {
            return new String(body.readNBytes(ServerError.MOST_BYTES), UTF_8);
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            return ""; // The outcome is known without it.
        }
    }

    private static String header(ClassicHttpResponse response, String name) {
        Header header = response.getFirstHeader(name);
        return header == null ? "" : header.getValue().strip();
    }

    @Override
    public void close() {
        connections.close();
    }
}
