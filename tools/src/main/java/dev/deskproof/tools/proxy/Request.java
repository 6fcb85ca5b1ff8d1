package dev.deskproof.tools.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a client asks of the proxy: a tunnel, or one plain HTTP exchange. */
record Request(String method, String host, int port, String path, String version, Head head) {
    private static final String HOST = "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])";
    private static final Pattern LINE =
            Pattern.compile("(?<method>CONNECT(?= [^/]+:\\d+ )|(?!CONNECT)[A-Z-]+(?= http://))" + " (?:http://)?" + HOST
                    + "(?::(?<port>\\d{1,5}))?(?<path>/\\S*)? (?<version>HTTP/1\\.[01])");
    private static final Set<String> REPLACED_FIELDS = Set.of(
            "host",
            "connection",
            "keep-alive",
            "proxy-connection",
            "proxy-authorization",
            "content-length",
            "transfer-encoding");

    static Request read(InputStream in) throws IOException {
        Head head = Head.read(in);
        Matcher line = LINE.matcher(head.firstLine());
        int port = line.matches() ? Integer.parseInt(requireNonNullElse(line.group("port"), "80")) : 0;
        if (port < 1 || port > 65_535) {
            throw new ProtocolException("Only CONNECT and requests for an http:// address are served.");
        }
        String path = requireNonNullElse(line.group("path"), "/");
        return new Request(line.group("method"), line.group("host"), port, path, line.group("version"), head);
    }

    boolean isTunnel() {
        return method.equals("CONNECT");
    }

    String authority() {
        return host + ":" + port;
    }

    /** The head to send on, to the server itself or to another proxy. */
    Head onward(boolean toProxy) throws ProtocolException {
        if (isTunnel()) {
            return new Head("CONNECT " + authority() + " HTTP/1.1", List.of("Host: " + authority()));
        }
        String server = port == 80 ? host : authority();
        String target = toProxy ? "http://" + server + path : path;
        Head onward = new Head(method + " " + target + " " + version, head.fields())
                .without(REPLACED_FIELDS)
                .with("Host: " + server)
                .with("Connection: close");
        if (isChunked()) {
            return onward.with("Transfer-Encoding: chunked");
        }
        return head.value("content-length").isPresent() ? onward.with("Content-Length: " + length()) : onward;
    }

    /** Copies the body and no more: what follows it could be a request for another host. */
    void copyBody(InputStream in, OutputStream out) throws IOException {
        if (!isChunked()) {
            copy(in, out, length());
            return;
        }
        long size;
        do {
            size = number(Head.readLine(in).split(";", 2)[0], 16);
            out.write((Long.toHexString(size) + "\r\n").getBytes(ISO_8859_1));
            copy(in, out, size);
            Head.readLine(in);
            out.write("\r\n".getBytes(ISO_8859_1));
        } while (size > 0);
    }

    private boolean isChunked() {
        return head.value("transfer-encoding").isPresent();
    }

    private long length() throws ProtocolException {
        return number(head.value("content-length").orElse("0"), 10);
    }

    private static long number(String digits, int radix) throws ProtocolException {
        if (digits.isEmpty() || digits.length() > 15 || !digits.chars().allMatch(c -> Character.digit(c, radix) >= 0)) {
            throw new ProtocolException("The length of the body is malformed.");
        }
        return Long.parseLong(digits, radix);
    }

    private static void copy(InputStream in, OutputStream out, long length) throws IOException {
        for (long left = length; left > 0; ) {
            byte[] part = in.readNBytes((int) Math.min(left, 16 * 1024));
            if (part.length == 0) {
                throw new EOFException("The body ended early.");
            }
            out.write(part);
            left -= part.length;
        }
    }
}
