package dev.deskproof.providers;

import java.io.IOException;
import java.net.Socket;
import org.apache.hc.client5.http.io.ManagedHttpClientConnection;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.DefaultBHttpClientConnection;
import org.apache.hc.core5.http.impl.io.SocketHolder;
import org.jspecify.annotations.Nullable;

/**
 * A connection that logs nothing. HttpClient's own writes every header and byte to the debug log, which would put the key
 * and the conversation in an embedding program's log files.
 */
final class QuietConnection extends DefaultBHttpClientConnection implements ManagedHttpClientConnection {
    private static final Http1Config LIMITS =
            Http1Config.custom().setMaxLineLength(65_536).setMaxHeaderCount(500).build();

    private QuietConnection() {
        super(LIMITS);
    }

    static ManagedHttpClientConnection over(@Nullable Socket socket) throws IOException {
        var connection = new QuietConnection();
        if (socket != null) {
            connection.bind(socket);
        }
        return connection;
    }

    @Override
    public @Nullable Socket getSocket() {
        SocketHolder holder = getSocketHolder();
        return holder == null ? null : holder.getSocket();
    }

    /** There is no socket timeout to put aside while the connection rests. */
    @Override
    public void passivate() {}

    @Override
    public void activate() {}
}
