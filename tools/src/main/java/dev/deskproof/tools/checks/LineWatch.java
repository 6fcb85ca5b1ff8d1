package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Passes output on, and shows the start of each line to a reader. */
final class LineWatch extends OutputStream {
    private static final int KEPT = 512;

    private final OutputStream next;
    private final Consumer<String> reader;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    LineWatch(OutputStream next, Consumer<String> reader) {
        this.next = next;
        this.reader = reader;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        next.write(bytes, offset, length);
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == '\n') {
                endLine();
            } else if (line.size() < KEPT) {
                line.write(bytes[i]);
            }
        }
    }

    synchronized void endLine() {
        reader.accept(line.toString(UTF_8));
        line.reset();
    }
}
