package dev.deskproof.core.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The file that keeps a long output. Failing to write it costs only the file, not the call. */
final class OutputFile implements AutoCloseable {
    private final Capture.Opener opener;
    private final Path path;
    private @Nullable OutputStream stream;
    private boolean broken;

    OutputFile(Capture.Opener opener, Path path) {
        this.opener = opener;
        this.path = path;
    }

    Path path() {
        return path;
    }

    boolean isStarted() {
        return stream != null || broken;
    }

    boolean isWhole() {
        return !broken;
    }

    void append(String bytes) {
        if (broken) {
            return;
        }
        try {
            if (stream == null) {
                stream = opener.create(path);
            }
            stream.write(bytes.getBytes(ISO_8859_1));
        } catch (IOException e) {
            broken = true;
        }
    }

    @Override
    public void close() {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (IOException e) {
            broken = true;
        }
    }
}
