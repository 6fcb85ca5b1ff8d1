package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Passes output on, and remembers how it ended. */
final class Tail extends OutputStream {
    private static final int KEPT = 8 << 10;

    private final OutputStream next;
    private byte[] end = {};

    Tail(OutputStream next) {
        this.next = next;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        next.write(bytes, offset, length);
        remember(bytes, offset + length, Math.min(length, KEPT));
    }

    private synchronized void remember(byte[] bytes, int until, int fresh) {
        int old = Math.min(end.length, KEPT - fresh);
        end = ByteBuffer.allocate(old + fresh)
                .put(end, end.length - old, old)
                .put(bytes, until - fresh, fresh)
                .array();
    }

    synchronized String text() {
        return new String(end, UTF_8);
    }
}
