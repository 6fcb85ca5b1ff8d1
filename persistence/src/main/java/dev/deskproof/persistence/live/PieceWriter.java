package dev.deskproof.persistence.live;

import dev.deskproof.core.journal.LiveFeed;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

final class PieceWriter implements LiveFeed.Writer {
    static final int FILE_LIMIT = 1 << 20;

    private final Path file;
    private @Nullable OutputStream out;
    private int written;
    private boolean closed;

    PieceWriter(Path file) {
        this.file = file;
    }

    @Override
    public synchronized void write(LiveFeed.Piece piece) {
        byte[] frame = Frames.encode(piece);
        if (closed || frame.length > FILE_LIMIT) {
            return;
        }
        try {
            if (out == null || written + frame.length > FILE_LIMIT) {
                discard();
                out = new FileOutputStream(file.toFile());
            }
            out.write(frame);
            written += frame.length;
        } catch (IOException e) {
            discard();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        discard();
    }

    private void discard() {
        try (OutputStream last = out) {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            // The feed is a convenience: followers get everything that matters from the journal.
        }
        out = null;
        written = 0;
    }
}
