package dev.deskproof.persistence.folders;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Disk space set aside so that, when the disk fills, runs can still store their last outcome and pause. */
public final class Reserve {
    private static final int SIZE = 2 << 20;

    private final Path file;
    private final Consumer<Boolean> onChange;
    private volatile boolean whole;

    /**
     * Sets the space aside if it is not yet.
     *
     * @param onChange told whether the space is set aside, now and whenever that changes
     */
    public Reserve(Path file, Consumer<Boolean> onChange) {
        this.file = file;
        this.onChange = onChange;
        become(file.toFile().length() == SIZE || refill());
    }

    /** Whether the space is set aside, or can be again now. */
    public boolean isWhole() {
        if (!whole) {
            become(refill());
        }
        return whole;
    }

    /** Gives the space back to the disk. */
    public void spend() {
        become(false);
        file.toFile().delete();
    }

    private void become(boolean setAside) {
        whole = setAside;
        onChange.accept(setAside);
    }

    private boolean refill() {
        if (requireNonNull(file.getParent()).toFile().getUsableSpace() < 2L * SIZE) {
            return false;
        }
        // Random, since a compressing file system would set nothing aside for zeros.
        byte[] block = new byte[SIZE / 16];
        ThreadLocalRandom.current().nextBytes(block);
        try (var out = new FileOutputStream(file.toFile())) {
            for (int written = 0; written < SIZE; written += block.length) {
                out.write(block);
            }
            return true;
        } catch (IOException e) {
            spend();
            return false;
        }
    }
}
