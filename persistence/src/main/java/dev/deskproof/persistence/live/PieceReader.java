package dev.deskproof.persistence.live;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.journal.LiveFeed;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class PieceReader implements LiveFeed.Reader {
    private final Path file;
    private @Nullable RandomAccessFile in;
    private @Nullable Object identity;
    private long position;

    PieceReader(Path file) {
        this.file = file;
    }

    @Override
    public List<LiveFeed.Piece> read() {
        var pieces = new ArrayList<LiveFeed.Piece>();
        try {
            Object current = identify();
            readRest(pieces);
            if (!Objects.equals(current, identity)) {
                close();
                if (current != null) {
                    in = new RandomAccessFile(file.toFile(), "r");
                    identity = current;
                    readRest(pieces);
                }
            }
        } catch (IOException replacedMeanwhile) {
            close();
        }
        return pieces;
    }

    /** What tells this file from the next of its name; {@code null} if there is no file. */
    private @Nullable Object identify() throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return requireNonNullElse(attributes.fileKey(), attributes.creationTime());
    }

    private void readRest(List<LiveFeed.Piece> pieces) throws IOException {
        if (in != null) {
            byte[] rest = new byte[Math.clamp(in.length() - position, 0, PieceWriter.FILE_LIMIT)];
            in.seek(position);
            in.readFully(rest);
            ByteBuffer bytes = ByteBuffer.wrap(rest);
            pieces.addAll(Frames.decode(bytes));
            position += bytes.position();
        }
    }

    @Override
    public void close() {
        try (RandomAccessFile last = in) {
            in = null;
            identity = null;
            position = 0;
        } catch (IOException e) {
            // It was only read.
        }
    }
}
