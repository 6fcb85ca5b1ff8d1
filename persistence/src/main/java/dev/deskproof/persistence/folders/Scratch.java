package dev.deskproof.persistence.folders;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.conversation.ConversationId;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;

/** Conversations' temporary files and long outputs. Those that lie unused for a month are deleted. */
final class Scratch {
    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final Duration SWEPT_EVERY = Duration.ofDays(1);

    private final Path root;

    Scratch(Path root) throws IOException {
        this.root = root;
        Path marker = OwnerOnly.file(root.resolve(".swept"));
        if (isOlderThan(marker, SWEPT_EVERY)) {
            touch(marker);
            Thread.ofVirtual().name("deskproof-sweep").start(this::sweep);
        }
    }

    /** A conversation's folder, which need not exist. Asking counts as using it. */
    Path of(ConversationId conversation) {
        Path folder = root.resolve(conversation.value());
        touch(folder);
        return folder;
    }

    void sweep() {
        for (File folder : requireNonNullElse(root.toFile().listFiles(File::isDirectory), new File[0])) {
            if (isOlderThan(folder.toPath(), KEPT_FOR)) {
                delete(folder.toPath());
            }
        }
    }

    static void delete(Path folder) {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException e) {
            // What could not be deleted is tried again by a later sweep.
        }
    }

    private static boolean isOlderThan(Path path, Duration age) {
        return Instant.ofEpochMilli(path.toFile().lastModified()).plus(age).isBefore(Instant.now());
    }

    private static void touch(Path path) {
        path.toFile().setLastModified(System.currentTimeMillis());
    }
}
