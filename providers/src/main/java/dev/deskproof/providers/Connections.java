package dev.deskproof.providers;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.apache.hc.client5.http.HttpRoute;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.DefaultSchemePortResolver;
import org.apache.hc.client5.http.impl.auth.BasicScheme;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.routing.RoutingSupport;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/** A pool of HTTP connections with nothing automatic: no redirects, cookies, retries or answers to challenges. */
final class Connections implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 4096;
    private static final Timeout CONNECT_TIME = Timeout.ofSeconds(20);

    /** Routers forget a quiet connection without a word, and a call on it would wait out its whole deadline. */
    private static final TimeValue LONGEST_REST = TimeValue.ofSeconds(55);

    private static final String PROXY = "deskproof.proxy";

    private final PoolingHttpClientConnectionManager pool = PoolingHttpClientConnectionManagerBuilder.create()
            .setMaxConnTotal(MOST_CONNECTIONS)
            .setMaxConnPerRoute(MOST_CONNECTIONS)
            .setConnectionFactory(QuietConnection::over)
            // TLS takes long to load, so nothing touches it before the first handshake.
            .setTlsSocketStrategy((socket, host, port, attachment, context) ->
                    DefaultClientTlsStrategy.createSystemDefault().upgrade(socket, host, port, attachment, context))
            .setDefaultTlsConfig(
                    TlsConfig.custom().setHandshakeTimeout(CONNECT_TIME).build())
            .setDefaultSocketConfig(SocketConfig.custom()
                    .setTcpNoDelay(true)
                    .setSoKeepAlive(true)
                    .build())
            .setDefaultConnectionConfig(
                    ConnectionConfig.custom().setConnectTimeout(CONNECT_TIME).build())
            .build();

    private final CloseableHttpClient client = HttpClientBuilder.create()
            .setConnectionManager(pool)
            .setRoutePlanner(Connections::route)
            .setKeepAliveStrategy((response, context) -> LONGEST_REST)
            .setUserAgent("Deskproof")
            .setDefaultRequestConfig(RequestConfig.custom()
                    .setResponseTimeout(Timeout.DISABLED) // The watchdog keeps the deadlines.
                    .setAuthenticationEnabled(false)
                    .setProtocolUpgradeEnabled(false)
                    .build())
            .setDefaultAuthSchemeRegistry(name -> null)
            .setDefaultCookieSpecRegistry(name -> null)
            .disableAuthCaching()
            .disableAutomaticRetries()
            .disableConnectionState()
            .disableContentCompression()
            .disableCookieManagement()
            .disableRedirectHandling()
            .build();

    /** The state of one request. A proxy's credentials go with the first try, so that no body is sent twice. */
    static HttpClientContext contextFor(Optional<URI> proxy) {
        var context = HttpClientContext.create();
        proxy.ifPresent(uri -> {
            var host = new HttpHost("http", uri.getHost(), uri.getPort() == -1 ? 80 : uri.getPort());
            context.setAttribute(PROXY, host);
            if (uri.getUserInfo() != null) {
                String[] login = uri.getUserInfo().split(":", 2);
                var scheme = new BasicScheme();
                scheme.initPreemptive(
                        new UsernamePasswordCredentials(login[0], (login.length > 1 ? login[1] : "").toCharArray()));
                context.resetAuthExchange(host, scheme);
            }
        });
        return context;
    }

    private static HttpRoute route(HttpHost host, HttpContext context) {
        HttpHost target = RoutingSupport.normalize(host, DefaultSchemePortResolver.INSTANCE);
        boolean secure = target.getSchemeName().equals("https");
        return context.getAttribute(PROXY) instanceof HttpHost proxy
                ? new HttpRoute(target, null, proxy, secure)
                : new HttpRoute(target, null, secure);
    }

    /** The caller reads the response to its end, or cancels the request. */
    ClassicHttpResponse open(ClassicHttpRequest request, HttpClientContext context) throws IOException {
        return client.executeOpen(null, request, context);
    }

    void closeIdle() {
        pool.closeIdle(TimeValue.ZERO_MILLISECONDS);
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
    }
}
