package dev.deskproof.persistence.live;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.run.RunId;
import java.nio.file.Path;

/**
 * The writer appends pieces to a file, starts a new file when that is full, and deletes it when done. A reader keeps the
 * old file open until it has read to its end. Plain streams are used because an interrupt would close a channel.
 */
public record FileLiveFeed(Path folder) implements LiveFeed {
    @Override
    public Writer writer(RunId run) {
        return new PieceWriter(folder.resolve(run.value()));
    }

    @Override
    public Reader reader(RunId run) {
        return new PieceReader(folder.resolve(run.value()));
    }
}
